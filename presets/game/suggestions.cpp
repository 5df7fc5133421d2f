#include "presets/game/suggestions.h"

#include "core/model/mode.h"
#include "core/model/numbers.h"
#include "presets/game/movement_words.h"
#include "presets/text/strings.h"

#include <QHash>

#include <cmath>
#include <set>

namespace hangtime {
namespace {

constexpr double exactShare = 1e-3; ///< how near a matched constant comes to the game's
constexpr double roughShare = 0.03; ///< allowed for a name that fits, as drag costs about that
constexpr double fittingName = 0.6; ///< a likeness
constexpr double lowestScore = 0.5;
constexpr double scoreSpread = 0.3; ///< how far below the best another is still shown
constexpr std::size_t mostPerConstant = 3;
constexpr std::size_t mostFactors = 40; ///< on each side of a product

struct LinkCandidate {
    GameNumber number;
    QStringList words;
    int hint = 0; ///< see `playerHint`

    double value() const { return number.literal.value; }
    bool isDeclared() const { return number.literal.kind == Literal::Kind::Declared; }
    bool says(const char* word) const { return words.contains(word); }
};

/// From a game's unit to the preset's.
struct UnitChange {
    double factor = 1;
    QString text;
    double doubt = 0; ///< off the score
};

std::vector<UnitChange> timeChanges(Unit unit, double rate) {
    switch (unit) {
    case Unit::Speed:
        return {{},
                {rate, " * tick_rate", 0.1},
                {1e3, " * 1000", 0.15},
                {1 / rate, " / tick_rate", 0.25}}; // a force that acts for one tick
    case Unit::Accel:
        return {{},
                {rate * rate, " * tick_rate^2", 0.1},
                {rate, " * tick_rate", 0.1},
                {1e6, " * 1000^2", 0.15}};
    case Unit::Duration: return {{}, {1 / rate, " / tick_rate", 0.1}, {1e-3, " / 1000", 0.1}};
    case Unit::Rate: return {{}, {rate, " * tick_rate", 0.1}};
    default: return {{}};
    }
}

bool isNear(double value, double wanted, double share) {
    return std::abs(std::abs(value) - std::abs(wanted)) <= share * std::abs(wanted);
}

/// Such as a map's cells and objects, which are many and have every value.
bool isInList(const Literal& literal) {
    return literal.kind != Literal::Kind::Unnamed && literal.name.contains('[');
}

/// A product of numbers from unrelated files is likelier to be chance.
bool belongTogether(const LinkCandidate& a, const LinkCandidate& b) {
    const auto isSetting = [](const QString& file) {
        return file.endsWith(".godot") || file.contains("ProjectSettings/");
    };
    return a.number.file == b.number.file || isSetting(a.number.file) || isSetting(b.number.file);
}

std::vector<LinkCandidate> gatherCandidates(GameFiles& files, const Supervision& supervision) {
    std::vector<LinkCandidate> candidates;
    QHash<QString, QStringList> wordsByName;
    const QStringList& sources = files.sources();
    for (qsizetype at = 0; at < sources.size() && !supervision.stop.stop_requested(); ++at) {
        const QString& file = sources[at];
        const LiteralIndex* index = files.tryOpen(file);
        if (!index)
            continue;
        const int fileHint = playerHint(file.section('/', -2));
        const auto add = [&](const Literal& literal) {
            if (literal.value == 0 || isInList(literal))
                return;
            if (!wordsByName.contains(literal.identifier))
                wordsByName[literal.identifier] = movementWordsOf(literal.identifier);
            // Of Unity's many settings only the gravity of 2D physics is ours.
            if (file.contains("ProjectSettings/") &&
                !(file.endsWith("Physics2DSettings.asset") && literal.key == "m_Gravity.y"))
                return;
            candidates.push_back({{file, literal}, wordsByName[literal.identifier], fileHint});
        };
        std::ranges::for_each(index->all(), add);
        for (const auto& [name, value] : engineDefaults(file, index->bytes()))
            if (name.contains("/2d/") &&
                std::ranges::count(index->all(), name, &Literal::name) == 0)
                add(index->find(name, value));
        if (supervision.progress)
            supervision.progress(static_cast<double>(at) / static_cast<double>(sources.size()));
    }
    return candidates;
}

class Suggester {
public:
    Suggester(const Setup& setup, std::vector<LinkCandidate> candidates)
        : setup_(setup), candidates_(std::move(candidates)) {
        for (std::size_t index = integratorIndex + 1; index < setup.values.size(); ++index)
            if (setup.mode->constants[index].isNumeric() && setup.shows(index) &&
                setup.values[index] != 0 && !setup.formulaOf(index))
                wanted_.push_back(wantedFor(index));
        lengthScales_ = likelyLengthScales();
    }

    std::vector<Suggestion> run() && {
        for (const Wanted& wanted : wanted_) {
            trySingles(wanted);
            tryProducts(wanted);
            tryJumpArithmetic(wanted);
        }
        tryReuse();
        return std::move(found_);
    }

private:
    struct Named {
        const LinkCandidate* candidate;
        double likeness;
    };

    struct Wanted {
        std::size_t constant;
        Unit unit;
        double value;
        std::vector<Named> alike; ///< the most alike first
    };

    Wanted wantedFor(std::size_t index) const {
        const Constant& constant = setup_.mode->constants[index];
        const double scale = hasLength(constant.unit) ? setup_.formulaScale : 1;
        Wanted wanted = {index, constant.unit, setup_.values[index] / scale};
        const QList<QStringList> phrases = wordsForConstant(constant);
        // A ratio of 1 is what a constant has when the game lacks the feature.
        const double least = wanted.unit == Unit::None && wanted.value == 1 ? 1
                             : wanted.unit == Unit::Length                  ? fittingName
                                                                            : 0.1;
        for (const LinkCandidate& candidate : candidates_)
            if (const double alike = likeness(candidate.words, phrases); alike >= least)
                wanted.alike.push_back({&candidate, alike});
        std::ranges::stable_sort(wanted.alike, std::greater(), [](const Named& named) {
            return named.likeness + 0.25 * named.candidate->hint;
        });
        return wanted;
    }

    /// 1, the tile size, and a whole number of pixels per unit if two fitting names agree on it.
    std::vector<double> likelyLengthScales() const {
        std::map<double, std::pair<std::set<double>, std::set<double>>> votes;
        for (const Wanted& wanted : wanted_) {
            for (const auto& [candidate, alike] : wanted.alike) {
                const double ratio = std::abs(wanted.value / candidate->value());
                const double whole = std::round(ratio);
                if (!hasLength(wanted.unit) || alike < fittingName || whole < 4 || whole > 512 ||
                    !candidate->isDeclared() || !isNear(ratio, whole, exactShare))
                    continue;
                votes[whole].first.insert(wanted.value);
                votes[whole].second.insert(candidate->value());
            }
        }
        std::vector<double> scales = {1};
        if (setup_.tileSize / setup_.formulaScale >= 4)
            scales.push_back(setup_.tileSize / setup_.formulaScale);
        const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) {
            return std::min(vote.second.first.size(), vote.second.second.size());
        });
        if (best != votes.end() && best->second.first.size() >= 2 && best->first != scales.back() &&
            best->first != setup_.tickRate())
            scales.push_back(best->first);
        return scales;
    }

    /// `value` is what `pattern` gives. `weight` is how well the names speak for it.
    void offer(const Wanted& wanted, std::initializer_list<const LinkCandidate*> parts,
               const QString& pattern, double value, double weight, bool mayBeRough = false) {
        for (const UnitChange& time : timeChanges(wanted.unit, setup_.tickRate())) {
            for (const double scale : lengthScales_) {
                if (scale != 1 && (!hasLength(wanted.unit) || weight < fittingName))
                    break;
                if (std::abs(value) == 1 && time.factor * scale != 1)
                    continue; // more often a switch that is on
                const double given = std::abs(value * time.factor * scale);
                const bool isExact = isNear(given, wanted.value, exactShare);
                // A recording shows a time only to the tick.
                const double tick = wanted.unit == Unit::Duration ? 1.5 / setup_.tickRate() : 0;
                if (!isExact &&
                    !(mayBeRough && isNear(given, wanted.value, roughShare + tick / wanted.value)))
                    continue;
                Suggestion suggestion = {
                    .constant = wanted.constant,
                    .pattern = (value * wanted.value < 0 ? "-" : "") + pattern + time.text +
                               (scale != 1 ? " * " + toQt(exactText(scale)) : QString()),
                    .value = std::copysign(given, wanted.value),
                    .score = weight - time.doubt - (scale != 1 ? 0.1 : 0) - (isExact ? 0 : 0.25)};
                for (const LinkCandidate* part : parts) {
                    suggestion.numbers.push_back(part->number);
                    suggestion.score += standing(*part) / static_cast<double>(parts.size());
                }
                if (!belongTogether(**parts.begin(), **(parts.end() - 1)))
                    suggestion.score -= 0.3;
                if (parts.size() == 1 && weight >= fittingName && suggestion.score >= lowestScore)
                    believed_.insert(*parts.begin());
                found_.push_back(std::move(suggestion));
            }
        }
    }

    static double standing(const LinkCandidate& candidate) {
        const Literal::Kind kind = candidate.number.literal.kind;
        return 0.2 * candidate.hint + (kind == Literal::Kind::Declared ? 0.1
                                       : kind == Literal::Kind::Local  ? 0
                                                                       : -0.1);
    }

    void trySingles(const Wanted& wanted) {
        for (const auto& [candidate, alike] : wanted.alike) {
            if (candidate->says("scale") && wanted.unit != Unit::None)
                continue;
            offer(wanted, {candidate}, "%1", candidate->value(), alike,
                  alike >= fittingName && candidate->isDeclared());
            if (candidate->number.literal.identifier.endsWith("_divisor"))
                offer(wanted, {candidate}, "1 / %1", 1 / candidate->value(), alike);
        }
    }

    /// One number often sets several constants: Godot's template stops by its speed each tick.
    void tryReuse() {
        for (const Wanted& wanted : wanted_) {
            const auto explainsIt = [&](const Suggestion& other) {
                return other.constant == wanted.constant && other.score > lowestScore + 0.2;
            };
            if ((wanted.unit == Unit::Accel || wanted.unit == Unit::Speed) &&
                std::ranges::none_of(found_, explainsIt))
                for (const LinkCandidate* candidate : believed_)
                    offer(wanted, {candidate}, "%1", candidate->value(), lowestScore + 0.02);
        }
    }

    std::vector<const LinkCandidate*> firstWhere(const auto& matches) const {
        std::vector<const LinkCandidate*> found;
        for (const int hint : {1, 0})
            for (const LinkCandidate& candidate : candidates_)
                if (candidate.hint == hint && found.size() < mostFactors && matches(candidate))
                    found.push_back(&candidate);
        return found;
    }

    void tryProducts(const Wanted& wanted) {
        const auto best = std::span(wanted.alike).first(std::min(wanted.alike.size(), mostFactors));
        for (const auto& [factor, alike] : best) {
            if (!factor->says("scale") || factor->words.size() < 2)
                continue;
            if (factor->number.literal.kind == Literal::Kind::Unnamed) {
                tryStatement(wanted, *factor, alike);
                continue;
            }
            // A factor of 1 fits anywhere, unless it is the scale of the project's gravity.
            const bool isIdle = std::abs(factor->value()) == 1;
            for (const auto& [base, baseAlike] : best)
                if (!base->says("scale") && base->isDeclared() && factor->isDeclared() &&
                    (!isIdle ||
                     (base->says("gravity") && base->number.file != factor->number.file)))
                    offer(wanted, {base, factor}, "%1 * %2", base->value() * factor->value(),
                          std::max(alike, baseAlike) - 0.05);
            for (const Wanted& other : wanted_) // gravity_up * fall_multiplier
                if (other.unit == wanted.unit && other.constant < wanted.constant && !isIdle &&
                    wanted.unit != Unit::None && alike >= fittingName)
                    offer(wanted, {factor}, toQt(setup_.nameOf(other.constant)) + " * %1",
                          other.value * factor->value(), alike - 0.1);
        }
    }

    /// `ACCELERATION = SPEED * 6` and `GRAVITY = 9.8 * 6`.
    void tryStatement(const Wanted& wanted, const LinkCandidate& factor, double alike) {
        static const QRegularExpression operand(R"((\w+|#) ([*/]) \?)");
        const Literal& literal = factor.number.literal;
        const QRegularExpressionMatch before = operand.match(literal.name);
        const QString key = before.captured(1);
        if (key.isEmpty() || std::abs(literal.value) == 1)
            return;
        const std::vector<const LinkCandidate*> bases = firstWhere([&](const LinkCandidate& other) {
            if (key != "#")
                return other.isDeclared() && other.number.literal.key == key;
            return &other + 1 == &factor && other.number.literal.line == literal.line;
        });
        const bool divides = before.captured(2) == "/";
        for (const LinkCandidate* base : bases)
            offer(wanted, {base, &factor}, divides ? "%1 / %2" : "%1 * %2",
                  base->value() * (divides ? 1 / factor.value() : factor.value()),
                  alike + (belongTogether(*base, factor) ? 0.1 : 0.4)); // the statement names it
    }

    /// A jump that is given by its height and its time to the apex, or by height and gravity.
    void tryJumpArithmetic(const Wanted& wanted) {
        const std::string_view key = setup_.mode->constants[wanted.constant].key;
        const bool isLaunch = key.ends_with("jump_speed");
        if (!isLaunch && !key.starts_with("gravity"))
            return;
        const auto saying = [&](const char* word) {
            return firstWhere([&](const LinkCandidate& each) {
                return each.says(word) && each.isDeclared() &&
                       (each.says("jump") || each.says("apex") || each.says("fall") ||
                        each.says("gravity"));
            });
        };
        constexpr double weight = 0.85;
        const auto times = saying("time");
        const auto gravities = saying("gravity");
        for (const LinkCandidate* height : saying("height")) {
            const double twice = 2 * height->value();
            for (const LinkCandidate* time : times)
                offer(wanted, {height, time}, isLaunch ? "2 * %1 / %2" : "2 * %1 / %2^2",
                      twice / std::pow(time->value(), isLaunch ? 1 : 2),
                      weight + (time->says("fall") == key.ends_with("down") ? 0.05 : 0));
            for (const LinkCandidate* gravity : gravities)
                if (const double square = twice * gravity->value(); isLaunch)
                    offer(wanted, {height, gravity},
                          square < 0 ? "sqrt(-2 * %1 * %2)" : "sqrt(2 * %1 * %2)",
                          std::sqrt(std::abs(square)), weight);
        }
    }

    const Setup& setup_;
    std::vector<LinkCandidate> candidates_;
    std::vector<Wanted> wanted_;
    std::vector<double> lengthScales_;
    std::set<const LinkCandidate*> believed_; ///< its name and its value fit some constant
    std::vector<Suggestion> found_;
};

/// A file that explains several constants is likelier to be the one that the game uses.
void favourBusyFiles(std::vector<Suggestion>& suggestions) {
    std::map<QString, std::set<std::size_t>> explained;
    for (const Suggestion& suggestion : suggestions)
        if (suggestion.score >= lowestScore)
            explained[suggestion.numbers.back().file].insert(suggestion.constant);
    for (Suggestion& suggestion : suggestions) {
        const auto count = static_cast<double>(explained[suggestion.numbers.back().file].size());
        suggestion.score += 0.1 * count / (count + 3);
    }
}

void keepTheBest(std::vector<Suggestion>& suggestions, std::size_t perConstant) {
    std::ranges::stable_sort(suggestions, {}, [](const Suggestion& suggestion) {
        return std::pair(suggestion.constant, -suggestion.score);
    });
    std::vector<Suggestion> kept;
    std::size_t first = 0; // of those kept for the current constant
    for (Suggestion& suggestion : suggestions) {
        if (first < kept.size() && kept[first].constant != suggestion.constant)
            first = kept.size();
        const auto isRepeat = [&](const Suggestion& other) {
            return other.formula() == suggestion.formula() &&
                   std::ranges::equal(other.numbers, suggestion.numbers, {}, &GameNumber::where,
                                      &GameNumber::where);
        };
        const auto rivals = std::span(kept).subspan(first);
        const double floor = rivals.empty() ? 0 : rivals.front().score - scoreSpread;
        if (suggestion.score >= std::max(lowestScore, floor) && rivals.size() < perConstant &&
            std::ranges::none_of(rivals, isRepeat))
            kept.push_back(std::move(suggestion));
    }
    suggestions = std::move(kept);
}

} // namespace

QString Suggestion::formula(QStringList names) const {
    for (auto index = static_cast<std::size_t>(names.size()); index < numbers.size(); ++index) {
        const QString& identifier = numbers[index].literal.identifier;
        names.append(names.contains(identifier) ? identifier + "_2" : identifier);
    }
    return names.size() == 1 ? pattern.arg(names[0]) : pattern.arg(names[0], names[1]);
}

std::vector<Suggestion> suggestLinks(const Setup& setup, GameFiles& files,
                                     const Supervision& supervision) {
    std::vector<Suggestion> suggestions =
        Suggester(setup, gatherCandidates(files, supervision)).run();
    favourBusyFiles(suggestions);
    keepTheBest(suggestions, 3 * mostPerConstant); // looking for overrides is slower
    Overrides overrides(files);
    for (Suggestion& suggestion : suggestions) {
        if (supervision.stop.stop_requested())
            break;
        QStringList notes;
        for (const GameNumber& number : suggestion.numbers) {
            notes.append(overrideNote(overrides, number));
            // Writing to a default that is overridden would change nothing.
            suggestion.score -= overrides.overridesOf(number).empty() ? 0 : 0.25;
            suggestion.score -= overrides.isRecomputed(number) ? 0.3 : 0;
        }
        notes.removeAll(QString());
        suggestion.note = notes.join("; ");
    }
    keepTheBest(suggestions, mostPerConstant);
    return suggestions;
}

void acceptTheLikeliest(Preset& preset, GameFiles& files, std::span<const Suggestion> suggestions) {
    for (const Suggestion& suggestion : suggestions) {
        if (preset.setup.formulaOf(suggestion.constant))
            continue;
        QStringList names;
        for (const GameNumber& number : suggestion.numbers)
            names.append(linkNumber(preset, files, number));
        setFormula(preset.setup, suggestion.constant, suggestion.formula(names).toStdString());
    }
}

} // namespace hangtime
