// The little of Unity that an export, the documented snippet and the logger use, as its manual describes it.
using System;
using System.Globalization;
using System.Json;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static implicit operator bool(Object exists) => exists != null;
    }

    public class MonoBehaviour : Object
    {
        public Transform transform = new Transform();
        public Object otherComponent;
        public T GetComponent<T>() where T : class => otherComponent as T;

        // Unity calls a behaviour's private methods by name, if it has them.
        public object Call(string message) => GetType()
            .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }

    public struct Vector2
    {
        public float x, y;
        public static implicit operator Vector3(Vector2 v) => new Vector3 { x = v.x, y = v.y };
    }

    public struct Vector3 { public float x, y, z; }
    public class Transform : Object { public Vector3 position; }
    public class Rigidbody : Object { public Vector3 position; }
    public class Rigidbody2D : Object { public Vector2 position; }
    public class WaitForFixedUpdate { }
    public enum KeyCode { Space, LeftShift, LeftArrow, RightArrow, UpArrow, DownArrow, A, C, D, S, W, X, Z }

    public static class Input
    {
        public static string[] heldKeys = { };
#if ENABLE_LEGACY_INPUT_MANAGER
        public static bool GetKey(KeyCode key) => Array.IndexOf(heldKeys, key.ToString()) >= 0;
#else
        public static bool GetKey(KeyCode key) => throw new InvalidOperationException("Input is off");
#endif
    }

    public class TextAsset : Object { public string text; }
    public static class Time { public static float fixedDeltaTime, deltaTime; }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new T();
    }

    public static class JsonUtility
    {
        // Fills the public fields that the JSON names, and ignores its other keys.
        public static void FromJsonOverwrite(string json, object target)
        {
            var values = JsonValue.Parse(json);
            foreach (var field in target.GetType().GetFields())
            {
                if (field.DeclaringType == typeof(Object) || !values.ContainsKey(field.Name))
                    continue;
                var text = values[field.Name].ToString().Trim('"');
                field.SetValue(
                    target, Convert.ChangeType(text, field.FieldType, CultureInfo.InvariantCulture));
            }
        }
    }
}

// A project can have both kinds of input switched on, and yet lack the Input System's package.
#if !ENABLE_LEGACY_INPUT_MANAGER
namespace UnityEngine.InputSystem
{
    public enum Key { Space, LeftShift, LeftArrow, RightArrow, UpArrow, DownArrow, A, C, D, S, W, X, Z }
    public class KeyControl { public bool isPressed; }

    public class Keyboard
    {
        public static Keyboard current = new Keyboard();
        public KeyControl this[Key key] =>
            new KeyControl { isPressed = Array.IndexOf(Input.heldKeys, key.ToString()) >= 0 };
    }
}
#endif

#if UNITY_EDITOR
namespace UnityEditor
{
    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.Object asset) => asset.name;
    }
}
#endif
