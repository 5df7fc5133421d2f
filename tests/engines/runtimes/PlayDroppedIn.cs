// Plays the editor's part for an exported hero on a floor: presses keys, and halfway swaps in the
// values of next/. Prints the height of a jump before and after, and the events.
using System;
using System.IO;
using UnityEngine;

static class PlayDroppedIn
{
    static void Main()
    {
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        Physics2D.colliders.Add(new Collider2D { parts = new[] { new[] { new Vector2(-50, 0), new Vector2(50, 0) } } });
        var hero = new PlatformerHero();
        var body = new Rigidbody2D { gameObject = hero.gameObject };
        hero.gameObject.components.AddRange(new Component[] { body, new BoxCollider2D() });
        var events = "";
        hero.jumped.AddListener(() => events += "jumped ");
        hero.landed.AddListener(() => events += "landed ");
        hero.dashed.AddListener(() => events += "dashed ");
        hero.Call("Awake");
        hero.Call("Start");

        Func<string, float> highestWith = key =>
        {
            var height = 0f;
            for (var tick = 0; tick < 90; tick++)
            {
                Input.heldKeys = new[] { tick < 80 ? key : "" };
                hero.Call("Update");
                hero.Call("FixedUpdate");
                body.Step();
                height = Math.Max(height, body.position.y * hero.pixelsPerUnit);
            }
            return height;
        };
        var before = highestWith("Space");
        highestWith("X");
        File.WriteAllText(PlatformerTuning.Exported.name, File.ReadAllText("next/values.json"));
        var after = highestWith("Space");
        Console.Write($"{{\"jump_height\": {before}, \"next_jump_height\": {after}, \"events\": \"{events.Trim()}\"}}");
    }
}
