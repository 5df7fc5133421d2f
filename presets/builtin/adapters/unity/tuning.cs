using UnityEngine;

/// <summary>
/// The values that a {{Name}}Hero moves by. The exported ones are in Resources/{{Name}}Tuning.json. An asset that
/// you make starts from those, and is then yours to change.
/// </summary>
[CreateAssetMenu(menuName = "Hangtime/{{Name}} Tuning")]
public class {{Name}}Tuning : ScriptableObject
{
{{properties}}
    public static TextAsset Exported => Resources.Load<TextAsset>("{{Name}}Tuning");

    public void Load(string json) => JsonUtility.FromJsonOverwrite(json, this);

    public object ValueOf(string key) => GetType().GetField(key)?.GetValue(this);

    void Reset() => Load(Exported.text);
}
