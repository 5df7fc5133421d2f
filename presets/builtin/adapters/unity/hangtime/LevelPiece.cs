using UnityEngine;

namespace Hangtime
{
    /// <summary>Makes the collider beside it a ladder, a spring or a hazard. Give a ladder a trigger.</summary>
    public class LevelPiece : MonoBehaviour
    {
        public enum Kind { Hazard, Ladder, Spring }

        public Kind kind;

        [Tooltip("How fast a spring launches, in units a second.")]
        public float speed = 18;
    }
}
