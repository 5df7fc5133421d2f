#include "presets/game/godot/experiments.h"

#include "core/match/relations.h"
#include "core/model/numbers.h"
#include "presets/game/game_folder.h"
#include "presets/game/godot/suspects.h"
#include "presets/game/literals.h"
#include "presets/text/strings.h"

#include <mutex>
#include <thread>

namespace hangtime::godot {
namespace {

/// Most of the unlikely numbers do nothing, which one run can show for several.
constexpr std::size_t unlikelyPerRun = 8;
constexpr unsigned mostGamesAtOnce = 8;

/// A suspect as a number, and the value to try for it.
struct Change {
    const Suspect* suspect = nullptr;
    Number number;
    double tried = 0;
};

using Changes = std::vector<Change>;

Changes changesOf(const std::vector<Suspect>& suspects) {
    Changes changes;
    for (const Suspect& suspect : suspects) {
        // This name is only for the experiments, in which two numbers may still be called alike.
        const Number number = {'n' + std::to_string(changes.size()), suspect.literal.value,
                               suspect.literal.isWhole};
        changes.push_back({&suspect, number, valueToTry(number)});
    }
    return changes;
}

/// Plays the course with some numbers changed. Each game that runs at once has its own copy.
class Laboratory {
public:
    Laboratory(const Sandbox& original, const Preset& preset, QStringList parts)
        : original_(original), game_(*preset.game), parts_(std::move(parts)),
          tickRate_(static_cast<int>(preset.setup.tickRate())) {}

    /// None if the changes break the game.
    std::optional<Recording> play(const Changes& changes) {
        try {
            std::map<QString, QByteArray> before;
            std::map<QString, QByteArray> after;
            for (const auto& [suspect, number, tried] : changes) {
                const QString& file = suspect->file;
                if (!before.contains(file))
                    after[file] = before[file] = readGameFile(game_.folder, file);
                after[file] = withNumber(file, after[file], suspect->literal.name, tried,
                                         suspect->whenAbsent);
            }
            std::unique_ptr<Sandbox> copy = borrow();
            write(*copy, after);
            const Course course = playCourse(*copy, *game_.godot, tickRate_, parts_);
            write(*copy, before);
            giveBack(std::move(copy));
            return course.recordingOf(parts_);
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

private:
    static void write(const Sandbox& copy, const std::map<QString, QByteArray>& files) {
        for (const auto& [file, bytes] : files)
            copy.write(file, bytes);
    }

    std::unique_ptr<Sandbox> borrow() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty())
            return original_.fork();
        std::unique_ptr<Sandbox> copy = std::move(idle_.back());
        idle_.pop_back();
        return copy;
    }

    void giveBack(std::unique_ptr<Sandbox> copy) {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(copy));
    }

    const Sandbox& original_;
    const LinkedGame& game_;
    QStringList parts_;
    int tickRate_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Sandbox>> idle_;
};

/// A number cannot move a rule that the game lacks, so those parts need not be played again.
QStringList partsWithRules(QStringList parts, const Setup& setup) {
    const std::map<QString, std::vector<std::string_view>> rulesOf = {
        {"jump_buffer", {"jump_buffer"}},
        {"ledge", {"coyote_time"}},
        {"wall", {"can_wall_jump", "can_wall_slide"}},
        {"long_fall", {"max_fall_speed"}}};
    for (const auto& [part, rules] : rulesOf)
        if (std::ranges::all_of(rules, [&](std::string_view key) { return setup.get(key) == 0; }))
            parts.removeAll(part);
    return parts;
}

std::vector<Changes> firstGroups(const Changes& changes) {
    std::vector<Changes> groups;
    for (const Change& change : changes) {
        if (groups.empty() || groups.back().size() == unlikelyPerRun ||
            groups.back().front().suspect->isLikely)
            groups.emplace_back();
        groups.back().push_back(change);
    }
    return groups;
}

/// One for each number that changes the movement. A group that does is halved, and tried again.
std::vector<Experiment> runExperiments(Laboratory& laboratory, const Changes& changes,
                                       const Setup& unchanged, Supervision supervision) {
    supervision.threads = std::min(std::thread::hardware_concurrency(), mostGamesAtOnce);
    std::map<const Suspect*, Experiment> found;
    std::mutex mutex;
    for (std::vector<Changes> groups = firstGroups(changes); !groups.empty();) {
        std::vector<Changes> halves;
        forEachInParallel(groups.size(), supervision, [&](std::size_t index) {
            const Changes& group = groups[index];
            const std::optional<Recording> recording = laboratory.play(group);
            if (recording && verifyRecording(unchanged, *recording).replays())
                return;
            if (group.size() > 1) {
                const auto middle = group.begin() + std::ssize(group) / 2;
                const std::scoped_lock lock(mutex);
                halves.emplace_back(group.begin(), middle);
                halves.emplace_back(middle, group.end());
            } else if (recording) {
                const auto& [suspect, number, tried] = group.front();
                const bool isNamed = suspect->literal.kind != Literal::Kind::Unnamed;
                const Supervision alone = {.stop = supervision.stop, .threads = 1};
                Match match = refitRecording(unchanged, *recording, alone);
                // It may have brought a rule to light, such as a top speed in the air.
                if (!match.matched() && isNamed)
                    match = matchRecording(match.setup, *recording, alone);
                const std::scoped_lock lock(mutex);
                found[suspect] = {number, tried, isNamed, *recording, match};
            }
        });
        groups = std::move(halves);
        supervision.progress = {};
    }

    std::vector<Experiment> experiments;
    experiments.reserve(found.size());
    for (auto& [suspect, experiment] : found)
        experiments.push_back(std::move(experiment));
    return experiments;
}

/// Plays the game with all of the setup's numbers changed at once.
std::optional<std::vector<std::string>>
numbersWrongTogether(const Setup& setup, Laboratory& laboratory, Changes changes) {
    std::erase_if(changes, [&](const Change& change) {
        return findNumber(setup, change.number.name) == nullptr;
    });
    std::vector<Number> changed;
    for (Change& change : changes) {
        Number number = *findNumber(setup, change.number.name);
        number.value = change.tried = valueToTry(number, 1 + changed.size() % 4);
        changed.push_back(number);
    }
    const std::optional<Recording> recording =
        changes.empty() ? std::nullopt : laboratory.play(changes);
    return recording ? numbersProvedWrong(setup, changed, *recording) : std::nullopt;
}

/// The formulas that hold for each number alone, and for all of them together.
Relations provenRelations(const Match& match, const Recording& recording, Laboratory& laboratory,
                          const Changes& changes, const Supervision& supervision) {
    std::vector<Experiment> experiments =
        runExperiments(laboratory, changes, match.setup, supervision);
    std::vector<std::string> dropped;
    for (;;) {
        Relations relations = findRelations(match, recording, experiments);
        const auto verdict = numbersWrongTogether(relations.setup, laboratory, changes);
        const std::vector<std::string> wrong = verdict.value_or(std::vector<std::string>());
        if (wrong.empty()) {
            relations.holdsTogether = verdict.has_value();
            relations.unexplained.insert(relations.unexplained.end(), dropped.begin(),
                                         dropped.end());
            return relations;
        }
        dropped.insert(dropped.end(), wrong.begin(), wrong.end());
        std::erase_if(experiments, [&](const Experiment& experiment) {
            return std::ranges::count(wrong, experiment.number.name) > 0;
        });
    }
}

/// The game's own name. A literal that has none is called after the constant that it sets.
std::string nameFor(const Setup& setup, const Change& change) {
    std::string name = change.suspect->literal.identifier.toStdString();
    const std::vector<std::size_t> followers =
        followersOf(setup, setup.knobIndex(change.number.name));
    if (change.suspect->literal.kind == Literal::Kind::Unnamed && !followers.empty()) {
        // One that it sets alone says most about it.
        const std::size_t constant = std::ranges::min(followers, {}, [&](std::size_t follower) {
            return setup.formulaOf(follower)->inputs.size();
        });
        const std::string& formula = setup.formulaOf(constant)->text;
        const bool isAll = formula == change.number.name || formula == '-' + change.number.name;
        name = std::string(setup.mode->constants[constant].key) + (isAll ? "" : "_factor");
    }
    const std::string stem = isNumberName(name) ? name : "number";
    name = stem;
    for (int count = 2; findNumber(setup, name) != nullptr; ++count)
        name = stem + '_' + std::to_string(count);
    return name;
}

/// So that the sliders begin with the jump, and not with whichever file came first.
Setup inOrderOfConstants(const Setup& setup) {
    std::vector<Number> numbers = setup.numbers;
    std::ranges::stable_sort(numbers, {}, [&](const Number& number) {
        const std::vector<std::size_t> followers = followersOf(setup, setup.knobIndex(number.name));
        return followers.empty() ? setup.values.size() : std::ranges::min(followers);
    });
    Setup ordered = withoutFormulas(setup);
    for (const Number& number : numbers)
        addNumber(ordered, number);
    for (const Formula& formula : setup.formulas)
        setFormula(ordered, formula.constant, formula.text);
    return ordered;
}

} // namespace

QStringList linkByExperiment(Preset& preset, const Sandbox& sandbox, const Course& course,
                             const CourseMatch& match, const Supervision& supervision) {
    const std::vector<Suspect> suspects = suspectsIn(*preset.game, course.player);
    const Changes changes = changesOf(suspects);
    Laboratory laboratory(sandbox, preset, partsWithRules(match.matched, preset.setup));
    Match unchanged = match.match;
    unchanged.setup = preset.setup;

    Relations relations = provenRelations(unchanged, course.recordingOf(match.matched), laboratory,
                                          changes, supervision);

    QStringList notes;
    Setup& setup = relations.setup;
    for (const Change& change : changes) {
        const auto& [file, literal, whenAbsent, isLikely] = *change.suspect;
        if (std::ranges::count(relations.unexplained, change.number.name) > 0 &&
            literal.kind != Literal::Kind::Unnamed)
            notes.append(
                file + ": " + literal.name +
                " changes the movement in a way that no formula repeats, so it has no slider.");
        const Number* number = findNumber(setup, change.number.name);
        if (number == nullptr)
            continue;
        const NumberLink link = {file, literal.name, literal.value, whenAbsent,
                                 number->whole && !literal.isWhole};
        const std::string name = nameFor(setup, change);
        renameNumber(setup, change.number.name, name);
        preset.game->links[toQt(name)] = link;
        if (file == "project.godot")
            notes.append(toQt(name) + " is the project's own, so all else that falls shares it.");
    }
    if (setup.numbers.empty())
        notes.append(
            "No number in the game's files was seen to move the player. Link them by hand.");
    else if (!relations.holdsTogether)
        notes.append("The formulas hold for each number alone, but were not shown to hold with all "
                     "of them changed. Look at the game's own jump after a write.");
    preset.setup = inOrderOfConstants(setup);
    preset.setup.locked = true;
    return notes;
}

} // namespace hangtime::godot
