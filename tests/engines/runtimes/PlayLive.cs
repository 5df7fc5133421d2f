// Plays the editor's part for the documented LiveMovement, while the export in next/ replaces its own.
using System;
using System.IO;
using System.Reflection;
using UnityEngine;

static class PlayLive
{
    static void Main()
    {
        const string path = "PlatformerMovement.json";
        var asset = new TextAsset { name = path, text = File.ReadAllText(path) };
        var live = new LiveMovement { json = asset };
        Send(live, "Awake");
        var held = live.Movement;
        Send(live, "Update");
        Console.Write($"{held.jump_speed} {Math.Round(1 / Time.fixedDeltaTime)}, ");
        File.WriteAllText(path, File.ReadAllText("next/" + path));
        Send(live, "Update");
        Console.Write($"{held.jump_speed} {Math.Round(1 / Time.fixedDeltaTime)}");
    }

    static void Send(MonoBehaviour target, string message) => target.GetType()
        .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(target, null);
}
