// The parkour runner's rules. Their order is the behaviour, so `Advance` reads from top to bottom.

using System;

namespace Hangtime.Rules
{
    /// <summary>
    /// A side-view runner who vaults low walls, and climbs and mantles high ones.
    /// </summary>
    public sealed class Parkour
    {
        /// <summary>
        /// From `Land` on, a move is scripted: it ignores running and jumping until it ends.
        /// </summary>
        public enum Move
        {
            Idle,
            Run,
            Jump,
            Fall,
            Land,
            Vault,
            Climb,
            Mantle,
            Dead,
        }

        /// <summary>All that changes from tick to tick.</summary>
        public sealed class State
        {
            public Vec2 Position; // the middle of the feet
            public Vec2 Velocity;
            public long Tick;
            public JumpWindows Windows;
            public long PauseEnd; // the first tick after a landing's pause
            public double CarriedSpeed; // what a vault, climb or mantle will leave with
            public double ImpactSpeed; // the fall speed of the last landing
            public double Crouch; // how far a landing has lowered the hips
            public Clamber Clamber = new Clamber();
            public int Facing = 1;
            public int Held = Actions.None;
            public Move Move;
            public bool Grounded;
            public bool Jumped; // a jump began on the last tick
            public bool Landed; // the last tick came down on a floor

            public bool IsDead() => Move == Move.Dead;

            public State Clone()
            {
                var copy = new State();
                copy.Position = Position;
                copy.Velocity = Velocity;
                copy.Tick = Tick;
                copy.Windows = Windows;
                copy.PauseEnd = PauseEnd;
                copy.CarriedSpeed = CarriedSpeed;
                copy.ImpactSpeed = ImpactSpeed;
                copy.Crouch = Crouch;
                copy.Clamber = Clamber.Clone();
                copy.Facing = Facing;
                copy.Held = Held;
                copy.Move = Move;
                copy.Grounded = Grounded;
                copy.Jumped = Jumped;
                copy.Landed = Landed;
                return copy;
            }
        }

        // s to rise from the reference landing's crouch
        internal const double LandingRecoveryTime = 0.25;
        // s, for a vault that starts against the wall
        internal const double QuickestVaultRise = 0.08;
        internal const double SlowestVaultLeg = 1.0; // s

        public readonly ParkourParams Params;
        private readonly double _dt;
        private readonly Body _standing;
        private readonly Footing _footing;
        // heights this close count as equal, so rounding never picks a move
        private readonly double _tolerance;
        private readonly bool _momentum;
        private readonly double _recoveryPerTick;
        private readonly long _coyoteTicks;
        private readonly long _bufferTicks;
        private readonly long _vaultTicks;
        private readonly long _mantleTicks;
        private readonly long _pauseTicks;

        public Parkour(ParkourParams parameters)
        {
            Params = parameters;
            _dt = 1.0 / parameters.TickRate;
            _standing = Hangtime.Rules.Body.OfSize(parameters.BodyWidth, parameters.BodyHeight);
            _footing = Footing.Of(
                parameters.MaxSlopeDegrees, parameters.SlopeSpeed, parameters.FloorSnap);
            _tolerance = Math.Min(parameters.BodyWidth, parameters.BodyHeight) * 1e-9;
            _momentum = parameters.SpeedModel == SpeedModel.Momentum;
            _recoveryPerTick = parameters.LandingCrouch / LandingRecoveryTime * _dt;
            _coyoteTicks = Ticks.ToTicks(parameters.CoyoteTime, parameters.TickRate);
            _bufferTicks = Ticks.ToTicks(parameters.JumpBuffer, parameters.TickRate);
            _vaultTicks = Ticks.ToTicks(parameters.VaultTime, parameters.TickRate);
            _mantleTicks = Ticks.ToTicks(parameters.MantleTime, parameters.TickRate);
            _pauseTicks = Ticks.ToTicks(parameters.LandingPause, parameters.TickRate);
        }

        public Body Body(State state) => _standing;

        /// <summary>A body at rest, with the middle of its feet here.</summary>
        public State Spawn(IMover mover, Vec2 feet)
        {
            mover.Begin(_standing, _footing);
            var state = new State();
            state.Position = feet;
            state.Grounded = mover.HasFloor(feet);
            state.Move = state.Grounded ? Move.Idle : Move.Fall;
            if (mover.HasFeatures() && mover.TouchedBetween(feet, feet).Hazard)
                Die(state);
            return state;
        }

        private void Advance(State state, int input, IMover mover)
        {
            // Input and timers
            state.Tick += 1;
            if (Inputs.Holds(input & ~state.Held, Actions.Jump))
                state.Windows.Press(state.Tick, _bufferTicks);
            if (state.Grounded)
                state.Windows.Stand(state.Tick, _coyoteTicks);
            state.Held = input;
            state.Jumped = false;
            state.Landed = false;
            state.Crouch = Math.Max(state.Crouch - _recoveryPerTick, 0.0);

            // Scripted moves
            if (FollowScriptedMove(state, mover))
                return;

            // Jump
            if (state.Windows.WantsJump(state.Tick) && state.Windows.HasFooting(state.Tick))
            {
                state.Windows.UseUp();
                state.Velocity.Y = Params.JumpSpeed;
                state.Grounded = false;
                state.Jumped = true;
            }

            // Vault
            int direction = Inputs.Steering(input);
            if (direction != 0)
            {
                state.Facing = direction;
                if (state.Grounded && state.Velocity.X * direction >= 0.0 && TryVault(state, mover))
                    return;
            }

            // Running and gravity
            Run(state, direction);
            var speed = new Vec2(state.Velocity.X, state.Grounded ? 0.0 : ApplyGravity(state));

            // Move
            Contacts contacts = mover.Slide(ref state.Position, speed * _dt, state.Grounded);
            state.Landed = contacts.OnFloor && !state.Grounded;
            state.Grounded = contacts.OnFloor;
            if (contacts.OnSlant)
                state.Velocity = _footing.Deflected(state.Velocity, contacts.SlantNormal);
            if (contacts.OnFloor || contacts.OnCeiling)
                state.Velocity.Y = 0.0;
            if (contacts.OnWall)
                state.Velocity.X = 0.0;

            // What the body is doing now
            if (state.Grounded)
                state.Move = state.Velocity.X == 0.0 ? Move.Idle : Move.Run;
            else
                state.Move = state.Velocity.Y > 0.0 ? Move.Jump : Move.Fall;
            if (state.Landed)
                Land(state, -speed.Y);
            bool pauses = state.Landed && _pauseTicks > 0;
            if (contacts.OnWall && speed.X * direction > 0.0 && !pauses)
                TryClimb(state, speed.X * direction, mover);
        }

        /// <summary>Plays one tick. `input` is the actions that are held.</summary>
        public void Step(State state, int input, IMover mover)
        {
            mover.Begin(_standing, _footing);

            // Platforms move first, then the body, and then what it touches acts on it.
            Vec2 start = state.Position;
            var platformVelocity = new Vec2();
            if (mover.HasFeatures() && !state.IsDead())
                platformVelocity = RidePlatforms(state, mover);
            Advance(state, input, mover);
            if (mover.HasFeatures() && !state.IsDead())
                TouchPieces(state, start, platformVelocity, mover);
        }

        // Scripted moves

        /// <summary>True if the move took the whole tick.</summary>
        private bool FollowScriptedMove(State state, IMover mover)
        {
            switch (state.Move)
            {
                case Move.Land:
                    return state.Tick < state.PauseEnd;
                case Move.Climb:
                    return Climb(state, mover);
                case Move.Vault:
                case Move.Mantle:
                    return Clamber(state, mover);
                case Move.Dead:
                    return true;
                default:
                    return false;
            }
        }

        private bool Climb(State state, IMover mover)
        {
            double mantleY = state.Clamber.Edge.Y - Params.MantleHeight;
            if (state.Position.Y >= mantleY - _tolerance)
            {
                state.Move = Move.Mantle;
                state.Clamber.From = state.Position;
                state.Clamber.SetDuration(_mantleTicks);
                return Clamber(state, mover);
            }
            if (Inputs.Holds(state.Held, Actions.Down) ||
                Inputs.Steering(state.Held) == -state.Facing)
            {
                state.Move = Move.Fall;
                state.Velocity.Y = 0.0;
            }
            else
            {
                double y = Math.Min(state.Position.Y + state.Velocity.Y * _dt, mantleY);
                if (!mover.Place(ref state.Position, new Vec2(state.Position.X, y)))
                    LoseHold(state);
            }
            return true;
        }

        /// <summary>One tick of a vault or a mantle. False once it is over.</summary>
        private bool Clamber(State state, IMover mover)
        {
            if (state.Clamber.Finished())
                return false;
            Vec2 next = state.Clamber.Advance();
            state.Velocity = (next - state.Position) * Params.TickRate;
            if (!mover.Place(ref state.Position, next))
            {
                LoseHold(state);
            }
            else if (state.Clamber.Finished())
            {
                state.Velocity = new Vec2(state.Facing * state.CarriedSpeed, 0.0);
                state.Grounded = mover.HasFloor(next);
            }
            return true;
        }

        // Running and falling

        private void Run(State state, int direction)
        {
            if (_momentum)
            {
                double accel = state.Grounded ? Params.GroundAccel : Params.AirAccel;
                state.Velocity.X = Motion.Approach(
                    state.Velocity.X, direction * Params.RunSpeed, accel * _dt);
            }
            else
            {
                state.Velocity.X = direction * (state.Grounded ? Params.RunSpeed : Params.AirSpeed);
            }
        }

        /// <summary>Returns the vertical speed at which the integrator moves this tick.</summary>
        private double ApplyGravity(State state)
        {
            double before = state.Velocity.Y;
            bool jumpOverwrites = state.Jumped && Params.Integrator == Integrator.GravityJumpMove;
            if (!jumpOverwrites)
                state.Velocity.Y -= Params.Gravity * _dt;
            return Motion.TravelSpeed(Params.Integrator, before, state.Velocity.Y);
        }

        private void Land(State state, double fallSpeed)
        {
            state.ImpactSpeed = fallSpeed;
            if (_momentum)
            {
                double hardness = fallSpeed / Params.LandingSpeed;
                double loss = (1.0 - Params.LandingKeep) * hardness;
                state.Crouch = Math.Min(Params.LandingCrouch * hardness, Params.BodyHeight / 2.0);
                state.Velocity.X *= Math.Max(1.0 - loss, 0.0);
            }
            if (_pauseTicks > 0)
            {
                state.Move = Move.Land;
                state.PauseEnd = state.Tick + 1 + _pauseTicks;
                state.Velocity.X = 0.0;
            }
        }

        // Walls

        private bool TryVault(State state, IMover mover)
        {
            double highest = state.Position.Y + Params.VaultMaxHeight - _tolerance;
            Wall wall = mover.FindWall(
                state.Position, state.Facing, _momentum ? Params.VaultReach : 0.0, highest);
            return wall.Found && wall.Top <= highest && StartVault(state, wall, mover);
        }

        /// <summary>
        /// Goes over a thin wall and down to the floor behind it, if there is one, and otherwise
        /// onto it.
        /// </summary>
        private bool StartVault(State state, Wall wall, IMover mover)
        {
            Vec2 feet = state.Position;
            var edge = new Vec2(wall.ContactX, wall.Top);
            double thickest = Params.VaultReach + _tolerance;
            double thickness = mover.ThicknessOf(wall, state.Facing, thickest);
            double overX = edge.X + state.Facing * (thickness + Params.BodyWidth);
            var vault = new Clamber(feet, edge, overX, new Vec2(overX + (edge.X - feet.X), feet.Y));
            if (thickness > thickest || !mover.HasFloor(vault.To) || !vault.HasRoom(mover))
            {
                vault = Hangtime.Rules.Clamber.Onto(
                    feet, edge, edge.X + state.Facing * Params.BodyWidth);
                if (!vault.HasRoom(mover))
                    return false;
            }

            state.CarriedSpeed = _momentum ? Math.Abs(state.Velocity.X) * Params.VaultKeep : 0.0;
            if (_momentum)
            {
                vault.RiseTicks = VaultLegTicks(state, vault.Edge.X - feet.X, QuickestVaultRise);
                vault.CrossTicks = VaultLegTicks(state, vault.OverX - vault.Edge.X, 0.0);
                vault.DropTicks = vault.Drops() ? vault.RiseTicks : 0;
            }
            else
            {
                vault.SetDuration(_vaultTicks);
            }
            state.Clamber = vault.Clone();
            state.Move = Move.Vault;
            state.Grounded = false;
            state.Windows.CoyoteEnd = 0;
            return Clamber(state, mover);
        }

        /// <summary>How long one leg of a vault takes at the speed that it carries.</summary>
        private int VaultLegTicks(State state, double distance, double quickest)
        {
            double pace = Math.Max(state.CarriedSpeed, Params.ClimbSpeed);
            double time = Math.Min(Math.Max(Math.Abs(distance) / pace, quickest), SlowestVaultLeg);
            return Math.Max((int)Ticks.ToTicks(time, Params.TickRate), 1);
        }

        private void TryClimb(State state, double arrivalSpeed, IMover mover)
        {
            Vec2 feet = state.Position;
            double highest = feet.Y + Params.ClimbMaxHeight + _tolerance;
            Wall wall = mover.FindWall(feet, state.Facing, 0.0, highest);
            bool vaults = state.Grounded && wall.Top <= feet.Y + Params.VaultMaxHeight - _tolerance;
            if (!wall.Found ||
                wall.Top > highest ||
                vaults ||
                Inputs.Holds(state.Held, Actions.Down))
                return;
            Clamber mantle = Hangtime.Rules.Clamber.Onto(
                feet, new Vec2(feet.X, wall.Top), feet.X + state.Facing * Params.BodyWidth);
            if (!mantle.HasRoom(mover))
                return;

            double carried = _momentum ? arrivalSpeed : 0.0;
            state.Clamber = mantle.Clone();
            state.CarriedSpeed = carried * Params.MantleKeep;
            state.Velocity = new Vec2(0.0, Math.Max(carried * Params.ClimbKeep, Params.ClimbSpeed));
            state.Move = Move.Climb;
            state.Grounded = false;
            state.Windows.CoyoteEnd = 0;
        }

        // Moving platforms, hazards and springs

        /// <summary>Returns the velocity of the platform that carried the body.</summary>
        private Vec2 RidePlatforms(State state, IMover mover)
        {
            Ride ride = mover.Ride(
                ref state.Position,
                Ticks.TimeOf(state.Tick, Params.TickRate),
                Ticks.TimeOf(state.Tick + 1, Params.TickRate),
                state.Grounded);
            bool scripted =
                state.Move == Move.Land ||
                state.Move == Move.Vault ||
                state.Move == Move.Climb ||
                state.Move == Move.Mantle;
            if (ride.Crushed)
                Die(state);
            else if (ride.Pushed && scripted)
                LoseHold(state);
            return ride.Carried * Params.TickRate;
        }

        private void TouchPieces(State state, Vec2 start, Vec2 platformVelocity, IMover mover)
        {
            bool flies = state.Move == Move.Jump || state.Move == Move.Fall;
            if (Params.KeepPlatformSpeed && flies)
                state.Velocity = state.Velocity + platformVelocity;

            Touch touch = mover.TouchedBetween(start, state.Position);
            if (touch.Hazard)
            {
                Die(state);
            }
            else if (touch.SpringSpeed > 0.0)
            {
                state.Move = Move.Jump;
                state.Velocity.Y = touch.SpringSpeed;
                state.Grounded = false;
                state.Windows.UseUp();
            }
        }

        /// <summary>A platform has broken into a scripted move.</summary>
        private static void LoseHold(State state)
        {
            state.Move = Move.Fall;
            state.Velocity = new Vec2();
        }

        private static void Die(State state)
        {
            state.Move = Move.Dead;
            state.Velocity = new Vec2();
            state.Grounded = false;
        }
    }
}
