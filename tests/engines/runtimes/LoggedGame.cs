// The game of logger_test.cpp. Usage: game.exe TICKS 2d|3d|none. It plays Unity's part, in the order
// of Unity's manual, in a locale with decimal commas, and ends without closing anything.
using System.Collections;
using System.Globalization;
using System.Linq;
using UnityEngine;

static class LoggedGame
{
    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var ticks = arguments[0].Split('/').Select(tick => tick.Split('+')).ToArray();
        var keys = ticks[0];
        var body2D = new Rigidbody2D();
        var body3D = new Rigidbody();
        var logger = new HangtimeLogger();
        if (arguments[1] == "2d") logger.gameObject.components.Add(body2D);
        if (arguments[1] == "3d") logger.gameObject.components.Add(body3D);
        var hasBody = arguments[1] != "none";
        Time.fixedDeltaTime = hasBody ? 0.02f : 1;
        Time.deltaTime = hasBody ? 1 : 0.02f;

        var at = new Vector2 { x = 8, y = 16 };
        logger.transform.position = body3D.position = body2D.position = at;
        var coroutine = (IEnumerator)logger.Call("Start");
        coroutine.MoveNext();
        foreach (var held in ticks.Skip(1))
        {
            Input.heldKeys = held;
            logger.Call("Update");
            at.x += 0.02f * 100.123f * ((held.Contains(keys[1]) ? 1 : 0) - (held.Contains(keys[0]) ? 1 : 0));
            at.y += held.Contains(keys[4]) ? 0.02f * 77.777f : 0;
            if (!hasBody) logger.transform.position = at;
            logger.Call("LateUpdate");

            // The next frame starts with new keys, which no Update has seen when its physics runs.
            Input.heldKeys = keys;
            body3D.position = body2D.position = at;
            coroutine.MoveNext();
        }
    }
}
