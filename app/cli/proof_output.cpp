#include "app/cli/proof_output.h"

#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "core/match/report.h"
#include "presets/text/json_writer.h"

namespace hangtime::cli {
namespace {

Json differenceJson(const std::optional<Difference>& difference) {
    if (!difference)
        return {};
    return {{"tick", difference->tick},
            {"time", difference->time},
            {"axis", axisName(difference->axis)},
            {"error", difference->error},
            {"move", difference->move}};
}

} // namespace

Json verificationJson(const Verification& verification, const std::vector<std::string>& notes) {
    const auto length = [&](double value) { return verification.worst ? Json(value) : Json(); };
    return {{"matched", verification.replays()},
            {"ticks", verification.ticks},
            {"jumps", verification.jumps},
            {"rms_error", length(verification.rmsError)},
            {"worst_error", length(std::abs(verification.worst.value_or(Difference()).error))},
            {"tolerance", length(verification.tolerance)},
            {"first", differenceJson(verification.first)},
            {"worst", differenceJson(verification.worst)},
            {"notes", notes}};
}

Json proofJson(const godot::Proof& proof) {
    Json parts = Json::object();
    for (const godot::PartProof& part : proof.parts) {
        Json& json = parts[part.part.toStdString()] = verificationJson(part.verification, {});
        json.erase("notes");
        json["approximate"] = part.isExcused;
    }
    return {{"matched", proof.holds()},
            {"game_jump_height", proof.gameHeight},
            {"preset_jump_height", proof.presetHeight},
            {"parts", parts},
            {"notes", proof.notes}};
}

Exit printProofOfGame(const Preset& preset, const Arguments& arguments) {
    const godot::Proof proof = godot::proveGame(preset, arguments.godot(), interruption());
    if (arguments.wantsJson())
        printJson(proofJson(proof));
    else
        printLine(godot::proofText(proof));
    return proof.holds() ? Exit::Done : Exit::Failed;
}

} // namespace hangtime::cli
