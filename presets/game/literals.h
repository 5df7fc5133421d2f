#pragma once

#include "presets/game/literal.h"

#include <QByteArray>

#include <map>
#include <vector>

/// The numbers in one file of a game. These functions touch no disk: `file` only gives the
/// language, by its extension. They throw InputError, which leaves naming the file to the caller.
namespace hangtime {

inline constexpr std::size_t mostLiteralsInFile = 200'000;

bool canHoldNumbers(const QString& file);

/// The file as `Literal::begin` and `end` count it. Only UTF-16 needs converting.
QByteArray asUtf8(const QByteArray& bytes);

/// In the order of the file. Numbers in comments, strings and attributes are not values.
std::vector<Literal> literalsIn(const QString& file, const QByteArray& bytes);

/// One file's literals, read once and found by name.
class LiteralIndex {
public:
    LiteralIndex(QString file, QByteArray bytes);

    const QByteArray& bytes() const { return bytes_; }
    const std::vector<Literal>& all() const { return literals_; }
    /// Throws if it is gone or has twins. See `NumberLink::whenAbsent`.
    Literal find(const QString& name, const QString& whenAbsent = {}) const;

private:
    QString file_;
    QByteArray bytes_;
    std::vector<Literal> literals_;
};

Literal findLiteral(const QString& file, const QByteArray& bytes, const QString& name,
                    const QString& whenAbsent = {});

/// Throws if the literal cannot hold `value`.
void requireFits(const Literal& literal, double value);

/// Changes only that number's characters, in their own style, or inserts a key that was left out.
/// A value that the number already has gives the same bytes.
QByteArray withNumber(const QString& file, const QByteArray& bytes, const QString& name,
                      double value, const QString& whenAbsent = {});

/// The `whenAbsent` of Godot's own keys that shape movement, by name, whether or not the file
/// holds them: the project's gravity and each Timer's wait time.
std::map<QString, QString> engineDefaults(const QString& file, const QByteArray& bytes);

} // namespace hangtime
