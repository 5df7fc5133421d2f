// Usage: game.exe FILE.json. Prints the fields of the class that is named like the file.
using System;
using System.IO;

static class PrintValues
{
    static void Main(string[] arguments)
    {
        var type = Type.GetType(Path.GetFileNameWithoutExtension(arguments[0]));
        var json = File.ReadAllText(arguments[0]);
        var movement = type.GetMethod("FromJson").Invoke(null, new object[] { json });
        foreach (var field in type.GetFields())
        {
            var value = field.GetValue(movement);
            if (field.DeclaringType == type)
                Console.WriteLine(value is float
                    ? FormattableString.Invariant($"{field.Name}={(double)(float)value:G17}")
                    : $"{field.Name}={value}".ToLowerInvariant());
        }
    }
}
