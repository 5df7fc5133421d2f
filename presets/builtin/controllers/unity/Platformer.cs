// The platformer's rules. Their order is the behaviour, so `Advance` reads from top to bottom.

using System;

namespace Hangtime.Rules
{
    /// <summary>A side-view hero who runs, jumps, crouches, dashes and catches ledges.</summary>
    public sealed class Platformer
    {
        /// <summary>
        /// `Dash`, `Hang`, `Climb` and `Ladder` are scripted: each lasts until its own rule ends
        /// it. `Dead` never ends. The others describe what the last tick did.
        /// </summary>
        public enum Move
        {
            Idle,
            Run,
            Crouch,
            Jump,
            Fall,
            Dash,
            Hang,
            Climb,
            WallSlide,
            Ladder,
            Dead,
        }

        /// <summary>All that changes from tick to tick.</summary>
        public sealed class State
        {
            public Vec2 Position; // the middle of the feet
            public Vec2 Velocity;
            public long Tick;
            public JumpWindows Windows;
            // Each is the first tick on which something is over.
            public long SustainEnd;
            public long CeilingGraceEnd;
            public long DashEnd;
            public long CooldownEnd;
            public long SteeringLockEnd;
            public long WallCoyoteEnd;
            public long RegrabEnd;
            public double LaunchSpeed;
            public double RunAccel; // what `Smooth` carries from tick to tick
            public Vec2 Remainder; // motion that has not yet made a whole pixel
            public Clamber Climb = new Clamber();
            public int AirJumpsUsed;
            public int AirDashesUsed;
            public int Facing = 1;
            public int WallSide; // of the last wall that was touched in the air
            public int Held = Actions.None;
            // with an input delay: the ticks before, latest lowest
            public int HeldEarlier = Actions.None;
            public Move Move;
            public bool Grounded;
            public bool Crouched;
            public bool Jumped; // a jump began on the last tick
            public bool Landed; // the last tick came down on a floor
            public bool Dashed; // a dash began on the last tick
            public bool CutPending; // rising from a jump that has not been cut
            public bool CutGravity; // under the heavier gravity of `Gravity`

            public bool IsDead() => Move == Move.Dead;

            public State Clone()
            {
                var copy = new State();
                copy.Position = Position;
                copy.Velocity = Velocity;
                copy.Tick = Tick;
                copy.Windows = Windows;
                copy.SustainEnd = SustainEnd;
                copy.CeilingGraceEnd = CeilingGraceEnd;
                copy.DashEnd = DashEnd;
                copy.CooldownEnd = CooldownEnd;
                copy.SteeringLockEnd = SteeringLockEnd;
                copy.WallCoyoteEnd = WallCoyoteEnd;
                copy.RegrabEnd = RegrabEnd;
                copy.LaunchSpeed = LaunchSpeed;
                copy.RunAccel = RunAccel;
                copy.Remainder = Remainder;
                copy.Climb = Climb.Clone();
                copy.AirJumpsUsed = AirJumpsUsed;
                copy.AirDashesUsed = AirDashesUsed;
                copy.Facing = Facing;
                copy.WallSide = WallSide;
                copy.Held = Held;
                copy.HeldEarlier = HeldEarlier;
                copy.Move = Move;
                copy.Grounded = Grounded;
                copy.Crouched = Crouched;
                copy.Jumped = Jumped;
                copy.Landed = Landed;
                copy.Dashed = Dashed;
                copy.CutPending = CutPending;
                copy.CutGravity = CutGravity;
                return copy;
            }
        }

        /// <summary>Which of the rules that few games use are on.</summary>
        private struct Extras
        {
            public bool DelaysInput;
            public bool AutoJumps;
            public bool RemembersWalls;
            public bool RunsFirst;
            public bool RunsFirstOnGround;
            public bool MovesAtOldSpeed;
            public bool FallsFirst;
            public bool FallsOnGround;
            public bool HasApexGrip;
            public bool HasFallGrip;
            public bool RunsSmoothly;
            public bool HasDrag;
            public bool MovesWholePixels;
        }

        /// <summary>
        /// One tick's change of running speed: a fixed amount plus a share of what is left.
        /// </summary>
        private struct Ramp
        {
            public double Amount;
            public double Share;

            public Ramp(double amount = 0.0, double share = 0.0)
            {
                Amount = amount;
                Share = share;
            }
        }

        /// <summary>How running works on the ground, or in one part of a flight.</summary>
        private sealed class Grip
        {
            public double TopSpeed;
            public Ramp SpeedUp;
            public Ramp SlowDown;
            public double TurnScale = 1.0;
            public double OverspeedScale = 1.0;
            public double SmoothTime; // s

            public Grip Clone()
            {
                var copy = new Grip();
                copy.TopSpeed = TopSpeed;
                copy.SpeedUp = SpeedUp;
                copy.SlowDown = SlowDown;
                copy.TurnScale = TurnScale;
                copy.OverspeedScale = OverspeedScale;
                copy.SmoothTime = SmoothTime;
                return copy;
            }
        }

        /// <summary>
        /// Speeds this close, as a share, count as equal. Round constants often meet exactly, and
        /// rounding, which changes with the unit of length, would then choose the gravity.
        /// </summary>
        internal const double SpeedTolerance = 1e-9;
        /// <summary>
        /// This share of the run speed ends an approach that would otherwise go on for ever.
        /// </summary>
        internal const double ArrivalShare = 1e-12;

        // beyond any speed, and still finite once it is scaled
        internal const double Unlimited = 1e300;
        // s: long enough to fall clear of a ledge that was let go
        internal const double RegrabTime = 0.25;
        /// <summary>
        /// Round speeds often end a move on exactly half a pixel. A game's tick is a hair too long,
        /// as 1/60 s is in 32 bits, and that settles which way it rounds.
        /// </summary>
        internal const double PixelTickScale = 1.0 + 5e-8;

        public readonly PlatformerParams Params;
        private readonly double _dt;
        private readonly Body _standing;
        private readonly Body _crouching;
        private readonly Footing _footing;
        private readonly double _lowestSpeed;
        private readonly double _highestSpeed;
        private readonly double _apexSpeed; // a slower body is near the apex
        private readonly double _dragKeep; // the share of vertical speed that a tick keeps
        private Extras _extras;
        private readonly Grip _ground = new Grip();
        private readonly Grip _rising = new Grip();
        private readonly Grip _apex;
        private readonly Grip _falling;
        private readonly long _coyoteTicks;
        private readonly long _bufferTicks;
        private readonly long _sustainTicks;
        private readonly long _ceilingGraceTicks;
        private readonly long _dashTicks;
        private readonly long _cooldownTicks; // from the start of a dash
        private readonly long _lockTicks;
        private readonly long _wallCoyoteTicks;
        private readonly long _climbTicks;
        private readonly long _regrabTicks;

        public Platformer(PlatformerParams parameters)
        {
            Params = parameters;
            _dt = (parameters.PixelSize > 0.0 ? PixelTickScale : 1.0) / parameters.TickRate;

            // Body
            _standing = Hangtime.Rules.Body.OfSize(parameters.BodyWidth, parameters.BodyHeight);
            _crouching = new Body(
                _standing.HalfWidth,
                Math.Min(parameters.CrouchHeight, parameters.BodyHeight),
                _standing.Skin);
            _footing = Footing.Of(
                parameters.MaxSlopeDegrees, parameters.SlopeSpeed, parameters.FloorSnap);

            // Flight
            _lowestSpeed = -OrUnlimited(parameters.MaxFallSpeed);
            _highestSpeed = OrUnlimited(parameters.MaxRiseSpeed);
            _apexSpeed = parameters.ApexThreshold * (1.0 - SpeedTolerance);
            _dragKeep = Math.Max(1.0 - parameters.VerticalDrag * _dt, 0.0);

            // Running
            _ground.TopSpeed = parameters.RunSpeed;
            _ground.SpeedUp = RampFor(
                parameters.AccelMode, parameters.GroundAccel, parameters.GroundAccelRate);
            _ground.SlowDown = RampFor(
                parameters.StopMode, parameters.GroundFriction, parameters.GroundStopRate);
            _ground.TurnScale = parameters.TurnAccelScale;
            _ground.OverspeedScale = parameters.OverspeedScale;
            _ground.SmoothTime = parameters.GroundSmoothTime;

            _rising.TopSpeed =
                parameters.AirSpeed > 0.0 ? parameters.AirSpeed : parameters.RunSpeed;
            _rising.SpeedUp = RampFor(
                parameters.AccelMode, parameters.AirAccel, parameters.AirAccelRate);
            _rising.SlowDown = RampFor(
                parameters.StopMode, parameters.AirFriction, parameters.AirStopRate);
            _rising.TurnScale = parameters.TurnAccelScale * parameters.AirTurnScale;
            _rising.OverspeedScale = parameters.OverspeedScale * parameters.AirOverspeedScale;
            _rising.SmoothTime = parameters.AirSmoothTime;

            _falling = _rising.Clone();
            _falling.SpeedUp = Scaled(_rising.SpeedUp, parameters.FallAccelScale);
            _falling.SlowDown = Scaled(_rising.SlowDown, parameters.FallStopScale);

            _apex = _rising.Clone();
            _apex.TopSpeed *= parameters.ApexRunScale;
            _apex.SpeedUp = Scaled(_rising.SpeedUp, parameters.ApexAccelScale);
            _apex.SlowDown = Scaled(_rising.SlowDown, parameters.ApexAccelScale);

            // Timers
            double rate = parameters.TickRate;
            _coyoteTicks = Ticks.ToTicks(parameters.CoyoteTime, rate);
            _bufferTicks = Ticks.ToTicks(parameters.JumpBuffer, rate);
            _sustainTicks = Ticks.ToTicks(parameters.SustainTime, rate);
            _ceilingGraceTicks = Ticks.ToTicks(parameters.CeilingGrace, rate);
            _dashTicks = parameters.CanDash ? Ticks.ToTicks(parameters.DashTime, rate) : 0;
            _cooldownTicks =
                Ticks.ToTicks(parameters.DashCooldown, rate) +
                (parameters.CooldownFromStart ? 0 : _dashTicks);
            _lockTicks = Ticks.ToTicks(parameters.WallJumpLock, rate);
            _wallCoyoteTicks =
                parameters.CanWallJump ? Ticks.ToTicks(parameters.WallCoyoteTime, rate) : 0;
            _climbTicks = Ticks.ToTicks(parameters.ClimbTime, rate);
            _regrabTicks = Ticks.ToTicks(RegrabTime, rate);

            // Extras
            _extras.DelaysInput = parameters.JumpDelay > 0 || parameters.SteerDelay > 0;
            _extras.AutoJumps = parameters.AutoJump;
            _extras.RemembersWalls = _wallCoyoteTicks > 0;
            _extras.RunsFirst =
                parameters.RunOrder == RunOrder.BeforeJump ||
                parameters.RunOrder == RunOrder.AfterMove;
            _extras.RunsFirstOnGround = parameters.RunOrder == RunOrder.BeforeGroundJump;
            _extras.MovesAtOldSpeed = parameters.RunOrder == RunOrder.AfterMove;
            _extras.FallsFirst = parameters.Integrator == Integrator.GravityJumpMove;
            _extras.FallsOnGround = parameters.GravityOnGround;
            _extras.HasApexGrip =
                parameters.ApexRunScale != 1.0 || parameters.ApexAccelScale != 1.0;
            _extras.HasFallGrip =
                parameters.FallAccelScale != 1.0 || parameters.FallStopScale != 1.0;
            _extras.RunsSmoothly = parameters.AccelMode == RunMode.Smooth;
            _extras.HasDrag = _dragKeep < 1.0;
            _extras.MovesWholePixels = parameters.PixelSize > 0.0;
        }

        public Body Body(State state) => state.Crouched ? _crouching : _standing;

        private void Advance(State state, int held, IMover mover, Extras extras)
        {
            // Input
            int before = state.Held;
            int input = held;
            if (extras.DelaysInput)
                before = ActedOn(state);
            Remember(state, held, extras);
            if (extras.DelaysInput)
                input = ActedOn(state);
            int pressed = input & ~before;

            // Timers
            state.Tick += 1;
            state.Jumped = false;
            state.Landed = false;
            state.Dashed = false;
            if (state.Grounded)
            {
                state.Windows.Stand(state.Tick, _coyoteTicks);
                state.AirJumpsUsed = 0;
                state.AirDashesUsed = 0;
                state.CutGravity = false;
            }
            else if (extras.RemembersWalls)
            {
                RememberWall(state, mover);
            }
            if (Inputs.Holds(extras.AutoJumps && state.Grounded ? input : pressed, Actions.Jump))
                state.Windows.Press(state.Tick, _bufferTicks);

            // Scripted moves
            if (IsScripted(state.Move) && FollowScriptedMove(state, input, mover))
                return;

            // Ladders
            if (mover.HasFeatures() && UseLadder(state, input, pressed, mover))
                return;

            // Crouch
            if (state.Crouched || Inputs.Holds(input, Actions.Down))
                Crouch(state, input, mover);

            // Running and gravity, in games that put them before the jump
            double oldRunSpeed = state.Velocity.X;
            bool runsFirst = extras.RunsFirst || (extras.RunsFirstOnGround && state.Grounded);
            if (runsFirst)
                Run(state, Steered(state, input), extras);
            if (extras.FallsFirst && (!state.Grounded || extras.FallsOnGround))
                ApplyGravity(state, input, extras);

            // Jump
            if (state.Windows.WantsJump(state.Tick))
                TryJump(state, input, pressed, mover);
            if (state.CutPending)
                CutJump(state, input);

            // Dash
            int direction = Steered(state, input);
            if (Inputs.Holds(pressed, Actions.Dash) && TryDash(state, direction))
            {
                Dash(state, mover);
                return;
            }

            // Running and gravity
            if (!runsFirst)
                Run(state, direction, extras);
            double riseSpeed = 0.0;
            if (!state.Grounded || extras.FallsOnGround)
                riseSpeed =
                    extras.FallsFirst
                        ? Math.Min(state.Velocity.Y, _highestSpeed)
                        : ApplyGravity(state, input, extras);

            // Move
            double startY = state.Position.Y;
            double runSpeed = extras.MovesAtOldSpeed ? oldRunSpeed : state.Velocity.X;
            bool stalled = Travel(state, new Vec2(runSpeed * _dt, riseSpeed * _dt), mover, extras);

            // What the body is doing now
            if (!state.Grounded)
            {
                state.Move = state.Velocity.Y > 0.0 ? Move.Jump : Move.Fall;
                if (stalled && direction != 0 && riseSpeed <= 0.0)
                    MeetWall(state, input, startY, mover);
            }
            else if (state.Crouched)
            {
                state.Move = Move.Crouch;
            }
            else
            {
                state.Move = state.Velocity.X == 0.0 ? Move.Idle : Move.Run;
            }
        }

        /// <summary>Plays one tick. `input` is the actions that are held.</summary>
        public void Step(State state, int input, IMover mover)
        {
            mover.Begin(Body(state), _footing);

            // Platforms move first, then the body, and then what it touches acts on it.
            Vec2 start = state.Position;
            var platformVelocity = new Vec2();
            if (mover.HasFeatures() && !state.IsDead())
                platformVelocity = RidePlatforms(state, mover);
            Advance(state, input, mover, _extras);
            if (mover.HasFeatures() && !state.IsDead())
                TouchPieces(state, start, platformVelocity, mover);
        }

        // Input

        private static void Remember(State state, int held, Extras extras)
        {
            int kept = (1 << (PlatformerParams.LongestInputDelay * Actions.Count)) - 1;
            if (extras.DelaysInput)
                state.HeldEarlier =
                    ((state.HeldEarlier << Actions.Count) | (state.Held & Actions.All)) & kept;
            state.Held = held;
        }

        /// <summary>
        /// The input that reaches the rules, once the buttons and the directions have each been
        /// delayed.
        /// </summary>
        private int ActedOn(State state)
        {
            int buttons = Actions.Jump | Actions.Dash;
            int directions = Actions.All & ~buttons;
            int history = (state.HeldEarlier << Actions.Count) | (state.Held & Actions.All);
            return ((history >> (Params.JumpDelay * Actions.Count)) & buttons) |
                ((history >> (Params.SteerDelay * Actions.Count)) & directions);
        }

        /// <summary>The direction that is held, unless a wall jump has locked it.</summary>
        private static int Steered(State state, int input) =>
            state.Tick < state.SteeringLockEnd ? state.Facing : Inputs.Steering(input);

        // Scripted moves and crouching

        private static bool IsScripted(Move move) =>
            move == Move.Dash || move == Move.Hang || move == Move.Climb || move == Move.Dead;

        /// <summary>True if the move took the whole tick.</summary>
        private bool FollowScriptedMove(State state, int input, IMover mover)
        {
            switch (state.Move)
            {
                case Move.Dash:
                    return Dash(state, mover);
                case Move.Hang:
                    return Hang(state, input, mover);
                case Move.Climb:
                    return Climb(state, mover);
                case Move.Dead:
                    return true;
                default:
                    return false;
            }
        }

        private void Crouch(State state, int input, IMover mover)
        {
            bool ducks = Params.CanCrouch && state.Grounded && Inputs.Holds(input, Actions.Down);
            if (mover.Resize(state.Position, ducks ? _crouching : _standing))
                state.Crouched = ducks;
        }

        // Jumping

        /// <summary>
        /// Down drops through a platform. Otherwise a jump is from the ground, a wall or the air.
        /// </summary>
        private void TryJump(State state, int input, int pressed, IMover mover)
        {
            if (Params.CanDropThrough &&
                state.Grounded &&
                Inputs.Holds(input, Actions.Down) &&
                mover.DropThrough(ref state.Position))
            {
                state.Grounded = false;
                state.Windows.UseUp();
                return;
            }

            double speed = Params.JumpSpeed;
            if (!state.Windows.HasFooting(state.Tick))
            {
                if (Params.CanWallJump && TryWallJump(state, input, mover))
                    return;
                if (!Inputs.Holds(pressed, Actions.Jump) || state.AirJumpsUsed >= Params.AirJumps)
                    return;
                state.AirJumpsUsed += 1;
                speed *= Params.AirJumpScale;
                state.Velocity.X *= Params.AirJumpRunScale;
            }
            state.Velocity.X += Inputs.Steering(input) * Params.JumpBoost;
            Launch(state, speed);
        }

        private void Launch(State state, double speed)
        {
            state.Velocity.Y = speed;
            state.LaunchSpeed = speed;
            state.SustainEnd = state.Tick + _sustainTicks;
            state.CeilingGraceEnd = state.Tick + _ceilingGraceTicks;
            state.WallCoyoteEnd = 0;
            state.Windows.UseUp();
            state.Grounded = false;
            state.Jumped = true;
            state.CutPending = true;
            state.CutGravity = false;
        }

        /// <summary>
        /// Variable jump height. `ApplyGravity` has the kind that scales gravity.
        /// </summary>
        private void CutJump(State state, int input)
        {
            if (Inputs.Holds(input, Actions.Jump))
            {
                if (Params.CutMode == CutMode.Sustain && state.Tick < state.SustainEnd)
                    state.Velocity.Y = state.LaunchSpeed;
                return;
            }
            if (Params.CutMode == CutMode.Gravity)
                return;

            state.CutPending = false;
            if (Params.CutMode == CutMode.Multiply && state.Velocity.Y > 0.0)
                state.Velocity.Y *= Params.JumpCut;
            if (Params.CutMode == CutMode.Clamp && state.Velocity.Y > Params.CutThreshold)
                state.Velocity.Y = Math.Min(state.Velocity.Y, Params.CutSpeed);
        }

        /// <summary>Returns the vertical speed at which the integrator moves this tick.</summary>
        private double ApplyGravity(State state, int input, Extras extras)
        {
            double before = state.Velocity.Y;
            bool rising = before > Params.GravityDownBelow;
            bool released = !Inputs.Holds(input, Actions.Jump);

            double gravity = rising ? Params.GravityUp : Params.GravityDown;
            if (Params.CutMode == CutMode.Gravity)
            {
                if (Params.CutWhileReleased)
                    state.CutGravity = released;
                else if (released && state.CutPending && before > 0.0)
                    state.CutGravity = true;
                if (state.CutGravity)
                    gravity *= rising ? Params.CutGravityScale : Params.CutFallScale;
            }
            if (IsNearApex(state) && !(Params.ApexNeedsHold && released))
                gravity *= Params.ApexGravityScale;

            double after = before - gravity * _dt;
            if (Math.Abs(after) < before * SpeedTolerance)
                after = 0.0;
            if (extras.HasDrag)
                after *= _dragKeep;

            bool slides = state.Move == Move.WallSlide;
            double lowest = slides ? Math.Max(_lowestSpeed, -Params.WallSlideSpeed) : _lowestSpeed;
            state.Velocity.Y = Math.Min(Math.Max(after, lowest), _highestSpeed);
            return Motion.TravelSpeed(
                Params.Integrator, Math.Min(before, _highestSpeed), state.Velocity.Y);
        }

        private bool IsNearApex(State state) => Math.Abs(state.Velocity.Y) < _apexSpeed;

        // Dashing

        private bool TryDash(State state, int direction)
        {
            if (_dashTicks == 0 || state.Tick < state.CooldownEnd)
                return false;
            if (!state.Grounded)
            {
                if (state.AirDashesUsed >= Params.AirDashes)
                    return false;
                state.AirDashesUsed += 1;
            }
            if (direction != 0)
                state.Facing = direction;
            state.Move = Move.Dash;
            state.Dashed = true;
            state.DashEnd = state.Tick + _dashTicks;
            state.CooldownEnd = state.Tick + _cooldownTicks;
            state.CutPending = false;
            return true;
        }

        /// <summary>False once the dash is over.</summary>
        private bool Dash(State state, IMover mover)
        {
            if (state.Tick < state.DashEnd)
            {
                state.Velocity = new Vec2(state.Facing * Params.DashSpeed, 0.0);
                Travel(state, new Vec2(state.Velocity.X * _dt, 0.0), mover, _extras);
                return true;
            }
            EndDash(state);
            return false;
        }

        private void EndDash(State state)
        {
            bool stoppedByWall = state.Velocity.X == 0.0;
            double exitSpeed = Params.DashExitSpeed > 0.0 ? Params.DashExitSpeed : Params.RunSpeed;
            if (!stoppedByWall)
                state.Velocity.X = state.Facing * exitSpeed;
            state.Move = Move.Fall;
        }

        // Running

        private Grip GripOf(State state, Extras extras)
        {
            if (state.Grounded)
                return _ground;
            if (extras.HasApexGrip && IsNearApex(state))
                return _apex;
            return extras.HasFallGrip && state.Velocity.Y <= 0.0 ? _falling : _rising;
        }

        private void Run(State state, int direction, Extras extras)
        {
            Grip grip = GripOf(state, extras);
            double top = state.Crouched && state.Grounded ? Params.CrouchSpeed : grip.TopSpeed;
            double target = direction * top;
            if (direction != 0)
                state.Facing = direction;
            if (extras.RunsSmoothly)
            {
                RunSmoothly(state, target, grip.SmoothTime);
                return;
            }
            if (direction == 0)
            {
                state.Velocity.X = Ramped(state.Velocity.X, target, grip.SlowDown, 1.0);
                return;
            }

            double forwardSpeed = state.Velocity.X * direction;
            if (forwardSpeed > top)
                state.Velocity.X = Ramped(
                    state.Velocity.X, target, grip.SpeedUp, grip.OverspeedScale);
            else if (forwardSpeed < 0.0 ||
                (forwardSpeed == 0.0 && Params.TurnMode == TurnMode.Friction))
                state.Velocity.X = Turn(state.Velocity.X, target, grip);
            else
                state.Velocity.X = Ramped(state.Velocity.X, target, grip.SpeedUp, 1.0);
        }

        /// <summary>The speed after a tick of holding the direction against the motion.</summary>
        private double Turn(double speed, double target, Grip grip)
        {
            if (Params.TurnMode == TurnMode.Restart)
                return Ramped(0.0, target, grip.SpeedUp, 1.0);
            if (Params.TurnMode == TurnMode.Friction)
                return Ramped(speed, target, grip.SlowDown, grip.TurnScale);
            double next = Ramped(speed, target, grip.SpeedUp, grip.TurnScale);
            return Params.TurnMode == TurnMode.StopAtZero && next * speed < 0.0 ? 0.0 : next;
        }

        private static double Ramped(double speed, double target, Ramp rate, double scale)
        {
            double change = rate.Amount;
            if (rate.Share > 0.0)
                change += rate.Share * Math.Abs(target - speed);
            return Motion.Approach(speed, target, change * scale);
        }

        /// <summary>A critically damped spring, stepped as Unity's SmoothDamp steps it.</summary>
        private void RunSmoothly(State state, double target, double smoothTime)
        {
            double stiffness = 2.0 / smoothTime;
            double x = stiffness * _dt;
            double decay = 1.0 / (1.0 + x + 0.48 * x * x + 0.235 * x * x * x); // nearly e^-x

            double gap = state.Velocity.X - target;
            double drift = (state.RunAccel + stiffness * gap) * _dt;
            double nextGap = (gap + drift) * decay;
            bool overshoots = gap * nextGap <= 0.0;
            bool arrives = overshoots || Math.Abs(nextGap) < Params.RunSpeed * ArrivalShare;
            state.Velocity.X = arrives ? target : target + nextGap;
            state.RunAccel = arrives ? 0.0 : (state.RunAccel - stiffness * drift) * decay;
        }

        // Moving

        /// <summary>True if the body got no further sideways than a wall would let it.</summary>
        private bool Travel(State state, Vec2 delta, IMover mover, Extras extras)
        {
            if (extras.MovesWholePixels)
                delta = InWholePixels(state, delta);
            Vec2 start = state.Position;
            Contacts contacts = mover.Slide(ref state.Position, delta, state.Grounded);
            if (contacts.OnCeiling || (contacts.OnWall && Params.SlotCorrection > 0.0))
                contacts = ForgiveCorners(state, start, delta, contacts, mover);

            if (contacts.OnSlant)
                state.Velocity = _footing.Deflected(state.Velocity, contacts.SlantNormal);
            if (contacts.OnWall)
            {
                state.Velocity.X = 0.0;
                state.Remainder.X = 0.0;
            }
            if (contacts.OnFloor || (contacts.OnCeiling && state.Tick >= state.CeilingGraceEnd))
            {
                state.Velocity.Y = 0.0;
                state.Remainder.Y = 0.0;
                state.CutPending = false;
            }
            state.Landed = contacts.OnFloor && !state.Grounded;
            state.Grounded = contacts.OnFloor;
            return contacts.OnWall || delta.X == 0.0;
        }

        private Vec2 InWholePixels(State state, Vec2 delta)
        {
            double pixel = Params.PixelSize;
            Vec2 wanted = state.Remainder + delta;
            var whole = new Vec2(
                Motion.RoundToEven(wanted.X / pixel) * pixel,
                Motion.RoundToEven(wanted.Y / pixel) * pixel);
            state.Remainder = wanted - whole;
            return whole;
        }

        /// <summary>
        /// Takes a body that clipped a corner round it, and returns the contacts that are left.
        /// </summary>
        private Contacts ForgiveCorners(
            State state, Vec2 start, Vec2 delta, Contacts contacts, IMover mover)
        {
            bool findsSlots = state.Move == Move.Dash || !(state.Grounded || Params.SlotNeedsDash);
            if (contacts.OnWall &&
                Params.SlotCorrection > 0.0 &&
                findsSlots &&
                mover.RoundCorner(
                    ref state.Position, start, new Vec2(delta.X, 0.0), Params.SlotCorrection, 1))
            {
                start = state.Position;
                contacts = mover.Slide(ref state.Position, new Vec2(0.0, delta.Y), false);
            }
            if (contacts.OnCeiling &&
                Params.CornerCorrection > 0.0 &&
                mover.RoundCorner(
                    ref state.Position,
                    new Vec2(state.Position.X, start.Y),
                    new Vec2(0.0, delta.Y),
                    Params.CornerCorrection,
                    state.Facing))
                contacts.OnCeiling = false;
            return contacts;
        }

        // Before the body moves

        /// <summary>Returns the velocity of the platform that carried it.</summary>
        private Vec2 RidePlatforms(State state, IMover mover)
        {
            Ride ride = mover.Ride(
                ref state.Position,
                Ticks.TimeOf(state.Tick, Params.TickRate),
                Ticks.TimeOf(state.Tick + 1, Params.TickRate),
                state.Grounded);
            if (ride.Crushed)
            {
                Die(state);
            }
            else if (ride.Pushed && (state.Move == Move.Hang || state.Move == Move.Climb))
            {
                state.Move = Move.Fall;
                state.Velocity = new Vec2();
            }
            return ride.Carried * Params.TickRate;
        }

        // Ladders

        /// <summary>
        /// Up or down takes hold of a ladder, and a jump or a dash lets go. True if it took the
        /// whole tick.
        /// </summary>
        private bool UseLadder(State state, int input, int pressed, IMover mover)
        {
            bool holding = state.Move == Move.Ladder;
            int rise = Inputs.Climbing(input);
            bool leaps =
                state.Windows.WantsJump(state.Tick) ||
                (_dashTicks > 0 && Inputs.Holds(pressed, Actions.Dash));
            if (!holding && (rise == 0 || leaps || state.Tick < state.RegrabEnd))
                return false;
            Ladder ladder = mover.FindLadder(state.Position);
            if (holding && (leaps || !ladder.Found))
                LetGoOfLadder(state, leaps);
            if (leaps || !ladder.Found)
                return false;

            double speed = Params.RunSpeed * Params.LadderSpeedScale;
            var velocity = new Vec2(holding ? Inputs.Steering(input) * speed : 0.0, rise * speed);
            double startY = state.Position.Y;
            bool stands = mover.Climb(ref state.Position, ladder, velocity * _dt);
            if (!holding && stands && state.Position.Y == startY)
                return false; // it stands at the end that it would climb toward

            if (state.Crouched)
                Crouch(state, Actions.None, mover);
            if (Inputs.Steering(input) != 0)
                state.Facing = Inputs.Steering(input);
            state.Move = stands ? Move.Idle : Move.Ladder;
            state.Velocity = stands ? new Vec2() : velocity;
            state.RunAccel = 0.0;
            state.Grounded = stands;
            RegainAirMoves(state);
            return true;
        }

        private void LetGoOfLadder(State state, bool leaps)
        {
            state.Move = Move.Fall;
            state.Velocity.Y = 0.0;
            state.Windows.Stand(state.Tick, _coyoteTicks);
            if (leaps)
                state.RegrabEnd = state.Tick + _regrabTicks;
        }

        // After the body has moved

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
                if (state.Move == Move.Dash)
                    EndDash(state);
                state.Move = Move.Jump;
                state.Velocity.Y = touch.SpringSpeed;
                state.Grounded = false;
                state.Windows.UseUp();
                RegainAirMoves(state);
            }
        }

        /// <summary>A ladder or a spring ends the last jump, as the ground does.</summary>
        private static void RegainAirMoves(State state)
        {
            state.AirJumpsUsed = 0;
            state.AirDashesUsed = 0;
            state.CutPending = false;
            state.CutGravity = false;
        }

        private static void Die(State state)
        {
            state.Move = Move.Dead;
            state.Velocity = new Vec2();
            state.Grounded = false;
        }

        // What the platformer works out once, so that a tick need not.

        private Ramp RampFor(RunMode mode, double accel, double rate)
        {
            if (mode == RunMode.Linear)
                return new Ramp(accel * _dt, 0.0);
            if (mode == RunMode.Instant)
                return new Ramp(Unlimited, 0.0);
            return new Ramp(rate > 0.0 ? Params.RunSpeed * ArrivalShare : 0.0, rate * _dt);
        }

        private static Ramp Scaled(Ramp ramp, double scale) =>
            new Ramp(ramp.Amount * scale, ramp.Share * scale);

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

        // Wall jump

        /// <summary>The side on which a wall is near enough to jump off, or 0.</summary>
        private int WallBeside(State state, IMover mover)
        {
            double reach = Params.WallJumpReach;
            double y = state.Position.Y;
            if (mover.FindWall(state.Position, state.Facing, reach, y).Found)
                return state.Facing;
            if (mover.FindWall(state.Position, -state.Facing, reach, y).Found)
                return -state.Facing;
            return 0;
        }

        private void RememberWall(State state, IMover mover)
        {
            int side = WallBeside(state, mover);
            if (side != 0)
            {
                state.WallSide = side;
                state.WallCoyoteEnd = state.Tick + _wallCoyoteTicks + 1;
            }
        }

        private bool TryWallJump(State state, int input, IMover mover)
        {
            int side = state.Tick < state.WallCoyoteEnd ? state.WallSide : WallBeside(state, mover);
            if (side == 0)
                return false;
            state.Facing = -side;
            state.Velocity.X = state.Facing * Params.WallJumpPush;
            bool locks = !Params.LockNeedsDirection || Inputs.Steering(input) != 0;
            state.SteeringLockEnd = locks ? state.Tick + _lockTicks : 0;
            Launch(state, Params.WallJumpSpeed);
            return true;
        }

        // Falling beside a wall, while holding toward it

        private void MeetWall(State state, int input, double startY, IMover mover)
        {
            bool reaches =
                Params.CanGrabLedge && !state.Crouched && !Inputs.Holds(input, Actions.Down);
            if (reaches && state.Tick >= state.RegrabEnd && TryLedge(state, startY, mover))
                return;
            if (Params.CanWallSlide &&
                mover.FindWall(state.Position, state.Facing, 0.0, state.Position.Y).Found)
            {
                state.Move = Move.WallSlide;
                state.Velocity.Y = Math.Max(state.Velocity.Y, -Params.WallSlideSpeed);
            }
        }

        /// <summary>Catches an edge that the hands passed during this tick's fall.</summary>
        private bool TryLedge(State state, double startY, IMover mover)
        {
            Vec2 feet = state.Position;
            double height = Params.BodyHeight;
            Wall ledge = mover.FindLedge(
                feet, state.Facing, feet.Y + height, startY + height + Params.LedgeReach);
            var hanging = new Vec2(feet.X, ledge.Top - height);
            if (!ledge.Found || !mover.IsClear(feet, hanging))
                return false;

            mover.Place(ref state.Position, hanging);
            state.Move = Move.Hang;
            state.Velocity = new Vec2();
            state.CutPending = false;
            state.Windows.CoyoteEnd = 0;
            state.Climb = Clamber.Onto(
                hanging, new Vec2(feet.X, ledge.Top), feet.X + state.Facing * Params.BodyWidth);
            state.Climb.SetDuration(_climbTicks);
            return true;
        }

        // On a ledge

        /// <summary>False if the body lets go.</summary>
        private bool Hang(State state, int input, IMover mover)
        {
            if (Inputs.Holds(input, Actions.Down) || Inputs.Steering(input) == -state.Facing)
            {
                state.Move = Move.Fall;
                state.RegrabEnd = state.Tick + _regrabTicks;
                return false;
            }
            bool pullsUp = Inputs.Holds(input, Actions.Up) || state.Windows.WantsJump(state.Tick);
            if (!pullsUp || !state.Climb.HasRoom(mover))
                return true;
            state.Move = Move.Climb;
            state.Windows.UseUp();
            return Climb(state, mover);
        }

        /// <summary>False once the body is up.</summary>
        private bool Climb(State state, IMover mover)
        {
            if (state.Climb.Finished())
            {
                state.Velocity = new Vec2();
                return false;
            }
            Vec2 next = state.Climb.Advance();
            state.Velocity = (next - state.Position) * Params.TickRate;
            if (!mover.Place(ref state.Position, next))
            {
                state.Move = Move.Fall;
                state.Velocity = new Vec2();
                return false;
            }
            state.Grounded = state.Climb.Finished();
            return true;
        }

        internal static double OrUnlimited(double limit) => limit > 0.0 ? limit : Unlimited;
    }
}
