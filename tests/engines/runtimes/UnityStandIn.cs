// The little of Unity that an export and the documented snippet use, as its manual describes it.
using System;
using System.Globalization;
using System.Json;

namespace UnityEngine
{
    public class Object { public string name; }
    public class MonoBehaviour : Object { }
    public class TextAsset : Object { public string text; }
    public static class Time { public static float fixedDeltaTime; }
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

namespace UnityEditor
{
    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.Object asset) => asset.name;
    }
}
