using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    public static class Collision
    {
        /// <summary>
        /// Moves sideways as far as the blocks allow. True if a wall cut the move short.
        /// </summary>
        public static bool SweepAcross(
            List<Block> blocks, Body body, ref Vec2 feet, double distance)
        {
            int direction = distance > 0.0 ? 1 : -1;
            double x = feet.X + distance;
            bool stopped = false;
            foreach (Block block in blocks)
            {
                if (!body.SharesRow(block, feet.Y) || block.OneWay)
                    continue;
                double contact = body.ContactX(block, direction);
                bool fromLeft = direction > 0 && x > contact && body.IsLeftOf(block, feet.X);
                bool fromRight = direction < 0 && x < contact && body.IsRightOf(block, feet.X);
                if (fromLeft || fromRight)
                {
                    x = fromLeft ? Math.Max(contact, feet.X) : Math.Min(contact, feet.X);
                    stopped = true;
                }
            }
            feet.X = x;
            return stopped;
        }

        /// <summary>
        /// Moves up as far as the blocks allow. True if a ceiling cut the move short.
        /// </summary>
        public static bool SweepUp(List<Block> blocks, Body body, ref Vec2 feet, double distance)
        {
            double y = feet.Y + distance;
            bool stopped = false;
            foreach (Block block in blocks)
            {
                double contact = block.Bottom - body.Height;
                if (body.IsBelow(block, feet.Y) &&
                    y > contact &&
                    body.SharesColumn(block, feet.X) &&
                    !block.OneWay)
                {
                    y = Math.Max(contact, feet.Y);
                    stopped = true;
                }
            }
            feet.Y = y;
            return stopped;
        }

        /// <summary>
        /// Moves down as far as the blocks allow. True if the body ends on a floor.
        /// </summary>
        public static bool SweepDown(List<Block> blocks, Body body, ref Vec2 feet, double distance)
        {
            double y = feet.Y - distance;
            bool landed = false;
            foreach (Block block in blocks)
            {
                if (y <= block.Top + body.Skin &&
                    body.IsAbove(block, feet.Y) &&
                    body.SharesColumn(block, feet.X))
                {
                    if (block.Top == feet.Y)
                        return true;
                    y = landed ? Math.Max(y, block.Top) : block.Top;
                    landed = true;
                }
            }
            feet.Y = y;
            return landed;
        }

        /// <summary>
        /// Moves sideways, then up or down, and stops at the first block on each leg.
        /// </summary>
        public static Contacts Slide(World world, Body body, ref Vec2 feet, Vec2 delta)
        {
            List<Block> blocks = world.Around(body.Swept(feet, delta));
            var contacts = new Contacts();
            contacts.OnWall = delta.X != 0.0 && SweepAcross(blocks, body, ref feet, delta.X);
            if (delta.Y > 0.0)
                contacts.OnCeiling = SweepUp(blocks, body, ref feet, delta.Y);
            else
                contacts.OnFloor = SweepDown(blocks, body, ref feet, -delta.Y);
            return contacts;
        }
    }
}
