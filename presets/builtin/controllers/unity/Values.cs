using System;
using System.Globalization;

namespace Hangtime.Rules
{
    internal static class Values
    {
        /// <summary>
        /// Sets a field from the value of a key, unless that is null. A choice is given by its
        /// name, such as "gravity_first", or by its number.
        /// </summary>
        public static void Read<T>(Func<string, object> valueOf, string key, ref T field)
        {
            object value = valueOf(key);
            if (value == null)
                return;
            string text = Convert.ToString(value, CultureInfo.InvariantCulture);
            try
            {
                field = typeof(T).IsEnum
                    ? (T)Enum.Parse(typeof(T), text.Replace("_", ""), ignoreCase: true)
                    : (T)Convert.ChangeType(value, typeof(T), CultureInfo.InvariantCulture);
            }
            catch (Exception error) when (error is ArgumentException || error is FormatException)
            {
                throw new ArgumentException($"{key} cannot be \"{text}\"", error);
            }
        }
    }
}
