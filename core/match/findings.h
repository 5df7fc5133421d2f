#pragma once

#include "core/match/match.h"
#include "core/match/plainest.h"

// What a match tells the user about its constants.
namespace hangtime::matching {

/// Says how well the evidence settles each constant of the fitter's axis that a user would see.
/// One that another axis has settled stays settled.
void addFindings(const Fitter& fitter, Reading reading, std::vector<Finding>& findings);

/// A sentence for each other reading, with how it differs.
std::vector<std::string> equalReadingNotes(const Fitter& fitter, const Readings& readings);

/// A sentence for each move that would settle some of the open constants.
std::vector<std::string> whatToRecord(const Mode& mode, std::span<const Finding> findings);

} // namespace hangtime::matching
