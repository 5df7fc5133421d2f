#pragma once

#include "presets/files/overwriting.h"
#include "presets/files/preset.h"

#include <QCommandLineParser>

#include <vector>

namespace hangtime::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

/// Whether a command must stop if a preset's level does not open.
enum class LevelNeed : std::uint8_t { Needed, Optional };

/// A command's parsed arguments. Every accessor throws InputError that names the option.
class Arguments {
public:
    Arguments(const QCommandLineParser& parser, const QList<QCommandLineOption>& options);

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const {
        return known_.contains(option) && parser_.isSet(option);
    }
    QStringList all(const QString& option) const { return parser_.values(option); }
    /// An option that must be given exactly once.
    QString one(const QString& option) const;
    bool wantsJson() const { return has("json"); }
    /// Empty if Godot is to be looked for.
    QString godot() const { return has("godot") ? one("godot") : QString(); }

    /// The preset that an operand names, after --set and --level.
    Preset preset(qsizetype operand = 0, LevelNeed need = LevelNeed::Needed) const;
    /// Any preset after --set and --level. Errors call it `name`.
    Preset adjusted(Preset preset, const QString& name, LevelNeed need) const;

private:
    void playIn(const LevelSource& source, Preset& preset) const;

    const QCommandLineParser& parser_;
    QStringList known_;
};

struct Command {
    QString name;
    /// Such as "PRESET PRESET...", or "[PRESET]" if it may be left out.
    /// A command that takes a PRESET also takes --set and --level.
    QString operands;
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(const Arguments&) = nullptr;
    /// The kind of file that `-o FILE` may replace without --force. By default, none.
    FileKind writes = FileKind::Other;
};

QCommandLineOption jsonOption();
QCommandLineOption godotOption();
QCommandLineOption outputOption(const QString& description, const QString& valueName = "FILE");

/// Splits "KEY=VALUE" at its first "=". `form` is how the error describes it.
std::pair<QString, QString> splitAssignment(const QString& text, const QString& form);

/// Parses the words after the command's name, and runs it or prints its help.
Exit execute(const Command& command, const QStringList& words);

} // namespace hangtime::cli
