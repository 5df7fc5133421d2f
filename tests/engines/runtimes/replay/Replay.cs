// Plays the runs of runs.json with the controllers in unity/, and writes each tick's numbers.
using System;
using System.Collections.Generic;
using System.IO;
using System.Json;
using System.Linq;
using Hangtime.Rules;

static class Replay
{
    // In the order of PieceKind.
    static readonly string[] Keys =
    {
        "solids", "one_way", "polygons", "one_way_lines", "hazards", "ladders", "springs", "movers",
        "goals",
    };
    static readonly JsonValue Plan = JsonValue.Parse(File.ReadAllText("runs.json"));
    static readonly byte[] Tape = File.ReadAllBytes("tape.bin");

    static void Main()
    {
        for (int index = 0; index < Plan["runs"].Count; index++)
            using (var file = new BinaryWriter(File.Create(index + ".bin")))
                foreach (double number in Play(Plan["runs"][index]).SelectMany(row => row))
                    file.Write(number);
    }

    static IEnumerable<double[]> Play(JsonValue run)
    {
        World world = WorldOf(run["level"]);
        var mover = new WorldMover(world);
        Vec2 spawn = PointOf(run["level"]["spawn"]);
        Func<string, object> valueOf = key => Plain(run["values"][key]);
        Func<Body, Vec2, bool> atGoal = (body, feet) => world.GoalsTouchedBy(body.At(feet)).Any();
        if (run["mode"] == "parkour")
        {
            var racer = new Parkour(ParkourParams.FromValues(valueOf));
            return States(() => racer.Spawn(mover, spawn), s => s.Clone(),
                          (s, input) => racer.Step(s, input, mover))
                .Select(s => Row(s.Position, s.Velocity, (int)s.Move, s.Grounded, s.Jumped,
                                 s.Landed, false, s.Facing > 0, atGoal(racer.Body(s), s.Position)));
        }
        var hero = new Platformer(PlatformerParams.FromValues(valueOf));
        return States(() => hero.Spawn(mover, spawn), s => s.Clone(),
                      (s, input) => hero.Step(s, input, mover))
            .Select(s => Row(s.Position, s.Velocity, (int)s.Move, s.Grounded, s.Jumped, s.Landed,
                             s.Dashed, s.Facing > 0, atGoal(hero.Body(s), s.Position)));
    }

    static IEnumerable<T> States<T>(Func<T> spawn, Func<T, T> clone, Action<T, int> step)
    {
        T state = default(T);
        for (int tick = 0; tick < Tape.Length; tick++)
        {
            if (tick % (int)Plan["life"] == 0)
                state = spawn();
            if (tick % (int)Plan["rewindEvery"] == 0)
            {
                T saved = clone(state);
                step(state, 63 - Tape[tick]);
                state = saved;
            }
            step(state, Tape[tick]);
            yield return state;
        }
    }

    static double[] Row(Vec2 position, Vec2 velocity, int move, params bool[] bits)
    {
        int flags = bits.Select((bit, place) => bit ? 1 << place : 0).Sum();
        return new[] { position.X, position.Y, velocity.X, velocity.Y, move, flags };
    }

    static object Plain(JsonValue value)
    {
        if (value.JsonType == JsonType.String)
            return (string)value;
        return value.JsonType == JsonType.Boolean ? (object)(bool)value : (double)value;
    }

    static Vec2 PointOf(JsonValue point) => new Vec2(point[0], point[1]);

    static List<Vec2> PointsOf(JsonValue list) => ((JsonArray)list).Select(PointOf).ToList();

    static World WorldOf(JsonValue level)
    {
        var pieces = new List<Piece>();
        for (int kind = 0; kind < Keys.Length; kind++)
            if (level.ContainsKey(Keys[kind]))
                foreach (JsonValue item in (JsonArray)level[Keys[kind]])
                    pieces.Add(PieceOf((PieceKind)kind, item));
        if (level.ContainsKey("goal"))
            pieces.Add(PieceOf(PieceKind.Goal, level["goal"]));
        return new World(pieces);
    }

    static Piece PieceOf(PieceKind kind, JsonValue item)
    {
        if (kind == PieceKind.Polygon || kind == PieceKind.OneWayLine)
            return Piece.Through(kind, PointsOf(item));
        var detail = new PieceDetail();
        if (kind == PieceKind.Spring)
            detail.Speed = item["speed"];
        if (kind == PieceKind.MovingPlatform)
            detail = new PieceDetail(PointsOf(item["path"]), 0, item["seconds"],
                                     item.ContainsKey("one_way"));
        if (kind == PieceKind.MovingPlatform && item.ContainsKey("times"))
            detail.Times.AddRange(((JsonArray)item["times"]).Select(time => (double)time));
        JsonValue rect = item is JsonArray ? item : item["rect"];
        return new Piece(kind, Rect.FromSize(rect[0], rect[1], rect[2], rect[3]), detail);
    }
}
