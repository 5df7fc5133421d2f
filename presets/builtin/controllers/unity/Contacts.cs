// What a Mover answers.

namespace Hangtime.Rules
{
    /// <summary>What a slide ended against.</summary>
    public struct Contacts
    {
        public bool OnWall;
        public bool OnFloor;
        public bool OnCeiling;
        // in the air, it met a slanted ceiling or a slope too steep to stand on
        public bool OnSlant;
        public Vec2 SlantNormal;
    }

    /// <summary>A wall beside the body.</summary>
    public struct Wall
    {
        public bool Found;
        public double ContactX; // where the feet are when the body touches it
        public double Top; // the first free height, going up its face through any seams

        public Wall(bool found = false, double contactX = 0.0, double top = 0.0)
        {
            Found = found;
            ContactX = contactX;
            Top = top;
        }
    }

    /// <summary>What moving platforms did to the body in one tick.</summary>
    public struct Ride
    {
        public Vec2 Carried; // how far the one that it stood on went
        public bool Pushed;
        public bool Crushed;
    }

    /// <summary>The heights between which the feet can climb.</summary>
    public struct Ladder
    {
        public bool Found;
        public double Bottom;
        public double Top;

        public Ladder(bool found = false, double bottom = 0.0, double top = 0.0)
        {
            Found = found;
            Bottom = bottom;
            Top = top;
        }
    }

    /// <summary>The pieces that act on a body that touches them.</summary>
    public struct Touch
    {
        public bool Hazard;
        public double SpringSpeed; // 0 for no spring
    }
}
