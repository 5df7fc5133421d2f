// Plays the editor's part for the documented LiveMovement, while the export in next/ replaces its own.
using System;
using System.IO;
using UnityEngine;

static class PlayLive
{
    static void Main()
    {
        const string path = "PlatformerMovement.json";
        var asset = new TextAsset { name = path, text = File.ReadAllText(path) };
        var live = new LiveMovement { json = asset };
        live.Call("Awake");
        var held = live.Movement;
        live.Call("Update");
        Console.Write($"{held.jump_speed} {Math.Round(1 / Time.fixedDeltaTime)}, ");
        File.WriteAllText(path, File.ReadAllText("next/" + path));
        live.Call("Update");
        Console.Write($"{held.jump_speed} {Math.Round(1 / Time.fixedDeltaTime)}");
    }
}
