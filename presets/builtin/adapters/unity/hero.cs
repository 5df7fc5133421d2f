using System;
using Hangtime;
using UnityEngine;
using UnityEngine.Events;
using Rules = Hangtime.Rules.{{Mode}};
using Vec2 = Hangtime.Rules.Vec2;

/// <summary>
/// A hero that moves as it does in Hangtime. Its origin is the middle of its feet, and it collides with
/// whatever its layer does. A PlatformEffector2D makes a platform one-way, and a LevelPiece makes a ladder,
/// a spring or a hazard.
/// </summary>
[RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
public class {{Name}}Hero : MonoBehaviour
{
    [Tooltip("Leave it empty for the exported values. It also sets the game's fixed time step.")]
    public {{Name}}Tuning tuning;

    [Tooltip("How many of the tuning's lengths make one unit of the scene.")]
    public float pixelsPerUnit = {{pixels_per_unit}}f;

    [Tooltip("Goes back to its spawn point when it dies.")]
    public bool respawns = true;

    public UnityEvent jumped = new UnityEvent();
    public UnityEvent landed = new UnityEvent();
    public UnityEvent dashed = new UnityEvent();{{platformer only}}
    public UnityEvent died = new UnityEvent();

    [Tooltip("With the new move's name, such as Run or Fall.")]
    public UnityEvent<string> stateChanged = new UnityEvent<string>();

    /// <summary>Gives the actions held now, as bits of Actions. Replace it for your own controls.</summary>
    public Func<int> ReadInput = HeroInput.HeldKeys;

    Rigidbody2D body;
    Rules rules;
    SceneMover mover;
    TextAsset exported;
    int held;
    int tapped;

    /// <summary>All that the rules remember, in the tuning's unit. Set its Position or Velocity to move the hero.</summary>
    public Rules.State State { get; private set; }

    /// <summary>Where it started. Move this for a checkpoint.</summary>
    public Vector2 SpawnPoint { get; set; }

    /// <summary>Takes up the tuning's values, in mid-move if need be.</summary>
    public void Retune()
    {
        rules = new Rules(Hangtime.Rules.{{Mode}}Params.FromValues(tuning.ValueOf));
        Time.fixedDeltaTime = (float)(1 / tuning.tick_rate);
    }

    public void Respawn()
    {
        State = rules.Spawn(mover, new Vec2(SpawnPoint.x * pixelsPerUnit, SpawnPoint.y * pixelsPerUnit));
        body.position = SpawnPoint;
    }

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        mover = new SceneMover(new Scenery(body, GetComponent<BoxCollider2D>(), pixelsPerUnit));
        if (tuning == null)
        {
            exported = {{Name}}Tuning.Exported;
            tuning = ScriptableObject.CreateInstance<{{Name}}Tuning>();
            tuning.Load(exported.text);
        }
        Retune();
    }

    void Start()
    {
        SpawnPoint = transform.position;
        Respawn();
    }

    void Update()
    {
        tapped |= ReadInput() & ~held; // a tap between two ticks counts too
#if UNITY_EDITOR
        FollowExport();
#endif
    }

    void FixedUpdate()
    {
        var move = State.Move;
        if (respawns && State.IsDead()) Respawn();
        held = ReadInput();
        rules.Step(State, held | tapped, mover);
        tapped = 0;
        body.MovePosition(new Vector2((float)State.Position.X, (float)State.Position.Y) / pixelsPerUnit);

        if (State.Jumped) jumped.Invoke();
        if (State.Dashed) dashed.Invoke();{{platformer only}}
        if (State.Landed) landed.Invoke();
        if (State.Move == move) return;
        stateChanged.Invoke(State.Move.ToString());
        if (State.IsDead()) died.Invoke();
    }

#if UNITY_EDITOR
    DateTime loaded;

    // Reads the file itself, since the editor imports it only once it has the focus.
    void FollowExport()
    {
        if (exported == null) return;
        var path = UnityEditor.AssetDatabase.GetAssetPath(exported);
        var written = System.IO.File.GetLastWriteTimeUtc(path);
        if (written == loaded) return;
        loaded = written;
        tuning.Load(System.IO.File.ReadAllText(path));
        Retune();
    }
#endif
}
