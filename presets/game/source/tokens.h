#pragma once

#include "presets/game/source/languages.h"

#include <QByteArray>

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace hangtime::source {

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

struct Token {
    enum class Kind : std::uint8_t { None, Word, Number, String, Symbol };

    Kind kind = Kind::None;
    bool startsLine = false;
    int line = 0;
    int indent = 0;        ///< of its line, in characters
    int partner = -1;      ///< of a bracket: the one that closes or opens it
    std::string_view text; ///< a number's includes its minus sign

    bool is(std::string_view other) const { return text == other; }
    bool isAny(std::initializer_list<std::string_view> others) const {
        return std::ranges::find(others, text) != others.end();
    }
    bool isWord() const { return kind == Kind::Word; }
    bool isNumber() const { return kind == Kind::Number; }
    bool opens() const { return isAny({"(", "[", "{"}); }
    bool closes() const { return isAny({")", "]", "}"}); }
    /// True if a minus after it would subtract.
    bool endsOperand() const;
    /// A string without its quotes, or else the text.
    std::string_view unquoted() const;
};

/// A file's tokens without its comments. They point into `text`, which must outlive them.
class Tokens {
public:
    Tokens(std::string_view text, const Language& language);

    int size() const { return static_cast<int>(tokens_.size()); }
    /// Beyond either end is a token of no kind, so that looking around needs no checks.
    const Token& operator[](int index) const;

private:
    std::vector<Token> tokens_;
};

} // namespace hangtime::source
