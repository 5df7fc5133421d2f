// The little of Unity that an export, the documented snippet and the logger use, as its manual describes it.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Json;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static implicit operator bool(Object exists) => exists != null;
    }

    public class GameObject : Object
    {
        public int layer;
        public Transform transform = new Transform();
        public List<Object> components = new List<Object>(); // the stand-in's own
    }

    public class Component : Object
    {
        public GameObject gameObject = new GameObject();
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() where T : class => gameObject.components.Find(each => each is T) as T;
        public bool TryGetComponent<T>(out T component) where T : class => (component = GetComponent<T>()) != null;
    }

    public class MonoBehaviour : Component
    {
        // Unity calls a behaviour's private methods by name, if it has them.
        public object Call(string message) => GetType()
            .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }

    public struct Vector3 { public float x, y, z; }
    public class Transform : Object { public Vector3 position, lossyScale = new Vector2(1, 1); }
    public class Rigidbody : Object { public Vector3 position; }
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
    public class RequireComponent : Attribute { public RequireComponent(Type first, Type second) { } }
    public class CreateAssetMenuAttribute : Attribute { public string menuName; }

    public static class Resources
    {
        // From any folder of that name, and without the file's ending.
        public static T Load<T>(string path) where T : TextAsset, new()
        {
            var folder = Directory.GetDirectories(".", "Resources", SearchOption.AllDirectories)[0];
            var file = Directory.GetFiles(folder, path + ".*")[0];
            return new T { name = file, text = File.ReadAllText(file) };
        }
    }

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

namespace UnityEngine.Events
{
    public class UnityEvent
    {
        Action calls;
        public void AddListener(Action call) => calls += call;
        public void Invoke() => calls?.Invoke();
    }

    public class UnityEvent<T>
    {
        Action<T> calls;
        public void AddListener(Action<T> call) => calls += call;
        public void Invoke(T argument) => calls?.Invoke(argument);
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
