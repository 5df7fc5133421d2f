#pragma once

#include "core/match/verify.h"
#include "core/support/parallel.h"

// Matching finds the controller that a game's recording came from. It knows no mode and no
// constant by name: a mode's `Fitting` lists what may be fitted, and `Mode::replay` plays it.
//
// 1. evidence, with buttons and surroundings: makes the recording fit to replay. It reads the
//    clock, turns +y up, and infers floors, ceilings, walls and any input that was not logged.
// 2. episode: cuts it into short moves that can each be replayed from a known state.
// 3. Then for each axis in turn, heights first because they set the timing of the rest:
//    - evident: reads off the few constants that need no fit, such as an input delay.
//    - gauge and fitter: score a *reading* (a controller's switches and numbers) against the
//      episodes, and fit its numbers by least squares.
//    - search: starts from the preset and from the plainest controller, and keeps making the one of
//      the *changes* that helps most, until a reading explains the episodes or its work runs out.
//    - plainest: of the readings that fit as well, takes the one nearest to the preset, and then
//      the one with the roundest numbers, since those are the game's own.
//    - findings: says how well each constant is settled.
// 4. match.cpp then mends what one axis at a time can miss: it tries the other readings of the
//    heights, a controller that moves in whole pixels, and a fit to the whole path.
// 5. verify: replays the whole recording through the result. Only this decides whether it matched.
// 6. into_numbers: for a preset with formulas, finds the numbers that give the fitted constants.
namespace hangtime {

/// What a recording says about one constant.
struct Finding {
    std::size_t constant = 0;
    bool open = false; ///< other values replay it just as well
    /// The game's own number is this close, if its switches are these. 0 for a switch or a count.
    double bound = 0;
    std::string_view toSettle; ///< what to record
};

struct Match {
    Setup setup; ///< the preset with the fitted values; without a match, the nearest that was found
    Verification verification;
    std::vector<Finding> findings; ///< in the order of the mode's table
    std::vector<std::string> notes;

    bool matched() const { return verification.replays(); }
};

/// Keeps each switch and value of `preset` that the recording does not rule out.
Match matchRecording(const Setup& preset, const Recording& recording,
                     const Supervision& supervision = {});

/// For the same game with other numbers: keeps every switch and rule of `setup`, which has no
/// formulas, and so takes a small share of the time.
Match refitRecording(const Setup& setup, const Recording& recording,
                     const Supervision& supervision = {});

/// The mode's controller with no moves and no forgiveness, at a tile size.
Setup plainSetup(const Mode& mode, double tileSize);

/// A power of two that makes the recording's jumps about as many tiles high as is usual.
double likelyTileSize(const Mode& mode, const Recording& recording);

} // namespace hangtime
