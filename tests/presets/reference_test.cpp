// docs/reference.md is made from the tables. To update it, run this with HANGTIME_WRITE_DOCS=1.
#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ReferenceTest : public QObject {
    Q_OBJECT

    static QString tableRow(const QStringList& cells) { return "| " + cells.join(" | ") + " |\n"; }
    static QString code(std::string_view text) { return '`' + toQt(text) + '`'; }

    static QString constantRow(const Preset& preset, std::size_t index) {
        const Constant& constant = preset.mode().constants[index];
        const QString value = toQt(valueText(constant, preset.setup.values[index]) + ' ' +
                                   preset.units().label(constant.unit))
                                  .trimmed();
        QString allowed =
            toQt(exactText(constant.limits.low) + " to " + exactText(constant.limits.high))
                .replace("1000000000", "10⁹")
                .replace("1000000", "10⁶");
        if (!constant.isNumeric())
            allowed = constant.choices.empty() ? "true, false" : toQt(joined(constant.choices));
        QString meaning = toQt(constant.help);
        if (const Condition& condition = constant.usedWhen; !condition.key.empty()) {
            const Constant& other =
                preset.mode().constants[preset.mode().constantIndex(condition.key)];
            meaning +=
                " Needs " + code(condition.key) + (condition.negated ? " other than" : "") +
                (condition.choice < 0 ? "" : ' ' + toQt(valueText(other, condition.choice))) + '.';
        }
        return tableRow({code(constant.key),
                         preset.isPublished(index) ? "**" + value + "**" : value, allowed,
                         meaning});
    }

    static QString outcomeRow(const Preset& preset, const Outcome& outcome,
                              std::optional<double> value) {
        QStringList switches;
        for (const std::string_view key : outcome.usedWhen)
            if (!key.empty())
                switches.append(code(key));
        const QString shown =
            value ? toQt(roundedText(*value) + ' ' + preset.units().label(outcome.unit)) : "none";
        const QString need = switches.isEmpty() ? "" : " Shown with " + switches.join(" or ") + '.';
        return tableRow({code(outcome.key), shown.trimmed(), toQt(outcome.help) + need});
    }

    static QString section(const Mode& mode) {
        const Preset preset = builtInPreset(toQt(mode.key));
        QString text =
            "\n## " + toQt(mode.label) +
            "\n\n| Constant | Value | Allowed | Effect of raising it |\n|---|---|---|---|\n";
        for (std::size_t index = 0; index < mode.constants.size(); ++index)
            text += constantRow(preset, index);
        text += "\n| Outcome | Value | Meaning |\n|---|---|---|\n";
        Evaluation evaluation(preset.setup);
        for (std::size_t index = 0; index < mode.outcomes.size(); ++index)
            text += outcomeRow(preset, mode.outcomes[index], evaluation[index]);
        QStringList scenarios;
        for (const Scenario& scenario : mode.scenarios)
            scenarios.append(code(scenario.key));
        return text + "\nScenarios: " + scenarios.join(", ") + ".\n\nTrace columns: `tick,time," +
               toQt(mode.columns) + "`.\n";
    }

private slots:
    void thePageIsCurrent() {
        QString page = "# Constants and outcomes\n\n"
                       "Values are those of each mode's main preset. **Bold** ones are published; "
                       "the others are our choice.\n"
                       "[movement.md](movement.md) has the rules. This page is generated from the "
                       "tables in `core/modes`:\n"
                       "run `HANGTIME_WRITE_DOCS=1 ./dev test` to update it.\n";
        for (const Mode* mode : allModes())
            page += section(*mode);
        const QString path = HANGTIME_SOURCE_DIR "/docs/reference.md";
        if (qEnvironmentVariableIsSet("HANGTIME_WRITE_DOCS"))
            writeFile(path, page.toUtf8());
        QCOMPARE(decodeText(readFile(path, megabyte)).split('\n'), page.split('\n'));
    }
};

HANGTIME_SUITE(ReferenceTest)

} // namespace hangtime::test

#include "reference_test.moc"
