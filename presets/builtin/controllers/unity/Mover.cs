namespace Hangtime.Rules
{
    /// <summary>
    /// All that the side-view movement rules know of the world. They ask it these questions and
    /// never see a shape, so an engine's own collision can stand in for it.
    ///
    /// Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call
    /// that moves the body changes the feet that it is given.
    /// </summary>
    public interface IMover
    {
        /// <summary>Comes first in each tick. The calls that follow are about this body.</summary>
        void Begin(Body body, Footing footing);

        /// <summary>
        /// Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a
        /// slope or a platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to
        /// the ground.
        /// </summary>
        Contacts Slide(ref Vec2 feet, Vec2 delta, bool grounded);

        /// <summary>
        /// Moves by `delta` from `start` again, after that was blocked, shifted by the least that
        /// clears the corner. `delta` is straight up, down or sideways. A tie goes the way of
        /// `lean`. False, and no change, if `farthest` is too little.
        /// </summary>
        bool RoundCorner(ref Vec2 feet, Vec2 start, Vec2 delta, double farthest, int lean);

        /// <summary>
        /// Moves down just through the top of a one-way platform. False if the body stands on a
        /// solid.
        /// </summary>
        bool DropThrough(ref Vec2 feet);

        /// <summary>
        /// Moves straight to a place on a path that was clear. False, and no change, if a platform
        /// has since come into the way.
        /// </summary>
        bool Place(ref Vec2 feet, Vec2 to);

        /// <summary>Crouches or stands up. False, and no change, if there is no room.</summary>
        bool Resize(Vec2 feet, Body body);

        /// <summary>
        /// True if no solid overlaps the body anywhere in the rectangle of places between these
        /// two.
        /// </summary>
        bool IsClear(Vec2 from, Vec2 to);

        /// <summary>True if a body that was here would stand.</summary>
        bool HasFloor(Vec2 feet);

        /// <summary>
        /// The nearest wall within `reach` of the body's side. The search for its top gives up
        /// above `highest`.
        /// </summary>
        Wall FindWall(Vec2 feet, int direction, double reach, double highest);

        /// <summary>
        /// How far a wall's level top runs back from its face. The search gives up beyond
        /// `thickest`.
        /// </summary>
        double ThicknessOf(Wall wall, int direction, double thickest);

        /// <summary>
        /// The wall that the body's side is against, with its highest edge between two heights.
        /// </summary>
        Wall FindLedge(Vec2 feet, int direction, double low, double high);

        /// <summary>
        /// False if there are only rectangles that stand still. Then the questions below are not
        /// asked.
        /// </summary>
        bool HasFeatures();

        /// <summary>
        /// Takes the platforms from one time to another, in seconds. They carry and push the body.
        /// </summary>
        Ride Ride(ref Vec2 feet, double before, double now, bool grounded);

        /// <summary>The ladders that the body overlaps or stands on, as one.</summary>
        Ladder FindLadder(Vec2 feet);

        /// <summary>
        /// Moves on a ladder, through one-way platforms and no higher than its top. True if the
        /// body ends on a floor.
        /// </summary>
        bool Climb(ref Vec2 feet, Ladder ladder, Vec2 delta);

        /// <summary>
        /// What the body overlaps at `feet`, or has gone right through since it was at `start`.
        /// </summary>
        Touch TouchedBetween(Vec2 start, Vec2 feet);
    }
}
