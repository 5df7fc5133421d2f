using Hangtime.Rules;
using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
using KeyCode = UnityEngine.InputSystem.Key;
#endif

namespace Hangtime
{
    /// <summary>Reads the keyboard, with the Input Manager if it is on, and otherwise the Input System.</summary>
    public static class HeroInput
    {
        public static int HeldKeys() =>
            Bit(Actions.Left, KeyCode.LeftArrow, KeyCode.A) | Bit(Actions.Right, KeyCode.RightArrow, KeyCode.D) |
            Bit(Actions.Up, KeyCode.UpArrow, KeyCode.W) | Bit(Actions.Down, KeyCode.DownArrow, KeyCode.S) |
            Bit(Actions.Jump, KeyCode.Space, KeyCode.Z) | Bit(Actions.Dash, KeyCode.LeftShift, KeyCode.X);

        static int Bit(int action, KeyCode key, KeyCode other) => IsHeld(key) || IsHeld(other) ? action : 0;

#if ENABLE_LEGACY_INPUT_MANAGER
        static bool IsHeld(KeyCode key) => UnityEngine.Input.GetKey(key);
#else
        static bool IsHeld(KeyCode key) => Keyboard.current != null && Keyboard.current[key].isPressed;
#endif
    }
}
