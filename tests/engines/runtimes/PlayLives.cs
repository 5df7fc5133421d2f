// Plays Unity's part for the exported hero, as play_lives.gd plays Godot's. A tiled level is one
// collider for its solids and one for its planks, as tile maps are.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Json;
using System.Linq;
using System.Text.RegularExpressions;
using Hangtime;
using UnityEngine;

static class PlayLives
{
    static readonly float scale = new PlatformerHero().pixelsPerUnit;

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Physics2D.defaultContactOffset = 0.0001f; // at the usual 0.01, a corner can be cut by more than a pixel
        var game = JsonValue.Parse(File.ReadAllText("lives.json"));
        var level = game["level"];
        foreach (var key in new[] { "solids", "one_way" })
            if ((bool)game["tiled"])
                Add(Each(level[key]).Select(Box).ToArray(), key == "one_way");
            else
                Each(level[key]).ForEach(rect => Add(new[] { Box(rect) }, key == "one_way"));
        Each(level["polygons"]).ForEach(corners => Add(Sides(Each(corners).Concat(new[] { corners[0] }))));
        Each(level["one_way_lines"]).ForEach(corners => Add(Sides(Each(corners)), true));
        Each(level["ladders"]).ForEach(rect => AddPiece(rect, LevelPiece.Kind.Ladder));
        Each(level["hazards"]).ForEach(rect => AddPiece(rect, LevelPiece.Kind.Hazard));
        Each(level["springs"]).ForEach(spring => AddPiece(spring["rect"], LevelPiece.Kind.Spring).speed = (float)spring["speed"] / scale);
        var movers = Each(level["movers"]);
        var platforms = movers.Select(mover => Add(new[] { Box(mover["rect"]) }, mover.ContainsKey("one_way")).attachedRigidbody = new Rigidbody2D()).ToList();

        var number = 0;
        foreach (var life in Each(game["lives"]))
        {
            var hero = new PlatformerHero { respawns = false };
            var body = new Rigidbody2D { gameObject = hero.gameObject };
            hero.gameObject.components.AddRange(new Component[] { body, new BoxCollider2D() });
            hero.transform.position = Point(life["spawn"]);
            hero.ReadInput = () => (int)life["tape"][(int)hero.State.Tick];
            platforms.ForEach(platform => platform.position = Vector2.zero);
            hero.Call("Awake");
            hero.Call("Start");
            for (var tick = 1; tick <= life["tape"].Count; tick++)
            {
                for (var index = 0; index < movers.Count; index++)
                {
                    var trips = tick / (double)game["tick_rate"] / (double)movers[index]["seconds"] % 1;
                    platforms[index].position = Point(movers[index]["path"][1]) * (float)(2 * Math.Min(trips, 1 - trips));
                }
                hero.Call("FixedUpdate");
                body.Step();
                var move = Regex.Replace(hero.State.Move.ToString(), "\\B[A-Z]", "_$0").ToLower();
                Console.WriteLine($"{number} {body.position.x * scale:F6} {body.position.y * scale:F6} {move}");
            }
            number++;
        }
    }

    static List<JsonValue> Each(JsonValue list) => ((JsonArray)list).ToList();

    static Vector2 Point(JsonValue pair) => new Vector2((float)pair[0], (float)pair[1]) / scale;

    static Vector2[] Box(JsonValue rect)
    {
        var size = new Vector2((float)rect[2], (float)rect[3]) / scale;
        return new[] { Vector2.zero, Vector2.right * size, size, Vector2.up * size }.Select(corner => corner + Point(rect)).ToArray();
    }

    static Vector2[][] Sides(IEnumerable<JsonValue> corners) =>
        corners.Zip(corners.Skip(1), (from, to) => new[] { Point(from), Point(to) }).ToArray();

    static Collider2D Add(Vector2[][] parts, bool oneWay = false)
    {
        var collider = new Collider2D { parts = parts, usedByEffector = oneWay };
        if (oneWay) collider.gameObject.components.Add(new PlatformEffector2D());
        Physics2D.colliders.Add(collider);
        return collider;
    }

    static LevelPiece AddPiece(JsonValue rect, LevelPiece.Kind kind)
    {
        var piece = new LevelPiece { kind = kind };
        var collider = Add(new[] { Box(rect) });
        collider.isTrigger = true;
        collider.gameObject.components.Add(piece);
        return piece;
    }
}
