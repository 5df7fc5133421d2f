namespace Hangtime.Rules
{
    /// <summary>The input of a tick is the sum of those that are held.</summary>
    public static class Actions
    {
        public const int None = 0;
        public const int Left = 1;
        public const int Right = 2;
        public const int Up = 4;
        public const int Down = 8;
        public const int Jump = 16;
        public const int Dash = 32;
        public const int Count = 6;
        public const int All = (1 << Count) - 1;
    }

    public static class Inputs
    {
        /// <summary>True if any of the actions is held.</summary>
        public static bool Holds(int input, int actions) => (input & actions) != 0;

        /// <summary>-1 for left, +1 for right, 0 for neither or both.</summary>
        public static int Steering(int input) =>
            (Holds(input, Actions.Right) ? 1 : 0) - (Holds(input, Actions.Left) ? 1 : 0);

        /// <summary>-1 for down, +1 for up, 0 for neither or both.</summary>
        public static int Climbing(int input) =>
            (Holds(input, Actions.Up) ? 1 : 0) - (Holds(input, Actions.Down) ? 1 : 0);
    }
}
