#include "presets/game/godot/course.h"

#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

namespace hangtime::godot {
namespace {

Recording readAttempt(const QJsonArray& rows, int tickRate, double margin) {
    Recording recording = {.logged = action::all, .margin = margin};
    for (const QJsonValue value : rows) {
        const double wallGap = value[4].toDouble();
        recording.time.push_back(static_cast<double>(recording.time.size()) / tickRate);
        recording.x.push_back(value[0].toDouble());
        recording.y.push_back(value[1].toDouble());
        recording.surroundings.push_back({value[2].toDouble(), value[3].toBool(),
                                          wallGap >= 0 ? std::optional(wallGap) : std::nullopt});
        recording.held.push_back(parseActions(value[5].toString().toStdString()));
    }
    return recording;
}

template <class Value>
void extend(std::vector<Value>& values, const std::vector<Value>& more) {
    values.insert(values.end(), more.begin(), more.end());
}

/// An error elsewhere in the scene does not change how the player moves.
void requireSoundScripts(const QStringList& errors, const QJsonArray& scripts) {
    for (const QString& error : errors)
        for (const QJsonValue script : scripts)
            if (error.startsWith(script.toString() + ':'))
                refuse("the player's script has an error, in " + error +
                       "; fix that in Godot, and try again");
}

} // namespace

QStringList Course::parts() const {
    QStringList names;
    for (const Attempt& attempt : attempts)
        names.append(attempt.part);
    names.removeDuplicates();
    return names;
}

Recording Course::recordingOf(const QStringList& parts) const {
    constexpr double pause = 1; // s
    Recording all = {.logged = action::all, .margin = attempts.front().recording.margin};
    for (const auto& [part, recording] : attempts) {
        if (!parts.contains(part) && !all.time.empty())
            continue;
        const double start = all.time.empty() ? 0 : all.time.back() + pause;
        for (const double time : recording.time)
            all.time.push_back(start + time);
        extend(all.x, recording.x);
        extend(all.y, recording.y);
        extend(all.held, recording.held);
        extend(all.surroundings, recording.surroundings);
    }
    return all;
}

Course playCourse(const Sandbox& sandbox, const GodotSetup& setup, int tickRate,
                  const std::optional<QStringList>& parts) {
    const Answer answer = sandbox.ask("course.gd",
                                      {{"scene", setup.scene},
                                       {"node", setup.node},
                                       {"actions", objectOf(setup.actions)},
                                       {"tick_rate", tickRate},
                                       {"parts", parts}},
                                      tickRate);
    if (const int ownRate = answer.values["tick_rate"].toInt(); ownRate != tickRate)
        return playCourse(sandbox, setup, ownRate, parts);

    Course course = {.player = answer.values["player"].toObject(),
                     .unfinished = answer.values["unfinished"].toVariant().toStringList()};
    requireSoundScripts(answer.errors, course.player["scripts"].toArray());
    for (const QJsonValue attempt : answer.values["attempts"].toArray())
        course.attempts.push_back(
            {attempt["part"].toString(),
             readAttempt(attempt["rows"].toArray(), tickRate, course.player["margin"].toDouble())});
    if (course.attempts.empty() && !answer.errors.isEmpty())
        refuse("the player does not jump, after an error in " + answer.errors.first() +
               "; fix that in Godot, and try again");
    if (course.attempts.empty())
        refuse(setup.scene + " has no player at " + inQuotes(setup.node) +
               " that jumps; if the game has changed, connect it again");
    return course;
}

QString partName(const QString& part) {
    static const std::map<QString, QString> names = {
        {"jump", "jumps"},           {"air_jump", "presses in mid-air"},
        {"run", "running"},          {"air_control", "air control"},
        {"dash", "dashes"},          {"jump_buffer", "the jump buffer"},
        {"ledge", "coyote time"},    {"wall", "wall moves"},
        {"long_fall", "a long fall"}};
    const auto found = names.find(part);
    return found == names.end() ? part : found->second;
}

} // namespace hangtime::godot
