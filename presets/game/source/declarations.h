#pragma once

#include "core/model/constant.h"
#include "presets/game/source/tokens.h"

#include <map>
#include <optional>

/// What the tokens around a value say of its name and type.
namespace hangtime::source {

struct NumberType {
    std::string_view name;
    bool isWhole = false;
    Limits limits = {-1e15, 1e15};
};

/// What a value is given to.
struct Assignee {
    QString path; ///< such as "velocity.y", without "self." or "this."
    const NumberType* type = nullptr;
    bool infersType = false; ///< in GDScript, from the value
    int first = 0;           ///< the token that starts the path
};

/// For a value that starts at token `value`. Only in a table does `key:` give a name.
std::optional<Assignee> assigneeOf(const Tokens& tokens, int value, const Language& language,
                                   bool inTable);

/// Each name that is declared anywhere with a number type. Of two, an integer wins.
std::map<QString, const NumberType*> declaredTypes(const Tokens& tokens);

/// The first token of the call whose bracket is at `open`, as in `new Phaser.Math.Vector2(`.
int startOfCall(const Tokens& tokens, int open);

/// The words that end at token `last`, such as "player.body.speed", and the first one's index.
std::pair<QString, int> dottedPathTo(const Tokens& tokens, int last);

} // namespace hangtime::source
