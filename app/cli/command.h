#pragma once

#include "presets/files/preset.h"

#include <QCommandLineParser>

#include <vector>

namespace hangtime::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

/// A command's parsed arguments. Every accessor throws InputError that names the option.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.isSet(option); }
    QStringList all(const QString& option) const { return parser_.values(option); }
    /// An option that must be given exactly once.
    QString one(const QString& option) const;
    bool wantsJson() const { return has("json"); }

    /// The preset that an operand names, after --set and --level.
    Preset preset(qsizetype operand = 0) const;

private:
    const QCommandLineParser& parser_;
};

struct Command {
    QString name;
    /// Such as "PRESET PRESET...". A command that takes a PRESET also takes --set and --level.
    QString operands;
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(const Arguments&) = nullptr;
};

QCommandLineOption jsonOption();
QCommandLineOption outputOption(const QString& description, const QString& valueName = "FILE");

/// Splits "KEY=VALUE" at its first "=". `form` is how the error describes it.
std::pair<QString, QString> splitAssignment(const QString& text, const QString& form);

/// Parses the words after the command's name, and runs it or prints its help.
Exit execute(const Command& command, const QStringList& words);

} // namespace hangtime::cli
