// Records this object's movement for Hangtime: one row per physics step if it has a rigid body,
// and otherwise one per frame.
using System;
using System.Collections;
using System.IO;
using System.Linq;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#else
using Key = UnityEngine.KeyCode;
#endif

public class HangtimeLogger : MonoBehaviour
{
    // In the order of the columns: left, right, up, down, jump, dash.
    static readonly Key[][] Keys =
    {
        new[] { Key.LeftArrow, Key.A },
        new[] { Key.RightArrow, Key.D },
        new[] { Key.UpArrow, Key.W },
        new[] { Key.DownArrow, Key.S },
        new[] { Key.Space, Key.Z, Key.C },
        new[] { Key.LeftShift, Key.X },
    };
    const int Up = 2, Jump = 4;

#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
    static bool IsDown(Key key) => Keyboard.current != null && Keyboard.current[key].isPressed;
#else
    static bool IsDown(Key key) => Input.GetKey(key);
#endif

    StreamWriter file;
    Rigidbody2D body2D;
    Rigidbody body3D;
    bool[] held = new bool[Keys.Length];
    bool upJumps = true;
    double time;

    IEnumerator Start()
    {
        body2D = GetComponent<Rigidbody2D>();
        body3D = GetComponent<Rigidbody>();
        file = new StreamWriter("recording.csv") { AutoFlush = true };
        file.WriteLine("time,x,y,left,right,up,down,jump,dash");
        WriteRow(0);
        while (body2D || body3D)
        {
            yield return new WaitForFixedUpdate(); // resumes after the physics step
            WriteRow(Time.fixedDeltaTime);
        }
    }

    // Games read their keys in Update, and the next physics step acts on them.
    void Update()
    {
        held = Keys.Select(keys => keys.Any(IsDown)).ToArray();
        upJumps &= !held[Jump];
        held[Jump] |= upJumps && held[Up];
    }

    void LateUpdate()
    {
        if (!body2D && !body3D) WriteRow(Time.deltaTime);
    }

    void OnDestroy() => file?.Dispose();

    void WriteRow(float elapsed)
    {
        time += elapsed;
        // A transform can be interpolated between steps, and a body's position never is.
        Vector3 at = transform.position;
        if (body2D) at = body2D.position;
        if (body3D) at = body3D.position;
        var keys = string.Join(",", held.Select(isHeld => isHeld ? 1 : 0));
        file.WriteLine(FormattableString.Invariant($"{time:F6},{at.x:G9},{at.y:G9},{keys}"));
    }
}
