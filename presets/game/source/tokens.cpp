#include "presets/game/source/tokens.h"

#include <array>

namespace hangtime::source {
namespace {

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isWordByte(char byte) {
    const bool isLetter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return isLetter || isDigitByte(byte) || byte == '_' || static_cast<unsigned char>(byte) >= 0x80;
}

class Tokenizer {
public:
    Tokenizer(std::string_view text, const Language& language) : text_(text), language_(language) {}

    std::vector<Token> run() && {
        if (constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; lookingAt(byteOrderMark))
            at_ = byteOrderMark.size();
        while (at_ < text_.size())
            readNext();
        return std::move(tokens_);
    }

private:
    char byteAt(std::size_t index) const { return index < text_.size() ? text_[index] : '\0'; }
    bool lookingAt(std::string_view part) const {
        return byteAt(at_) == part[0] && text_.substr(at_).starts_with(part);
    }
    Token back(std::size_t steps) const {
        return steps <= tokens_.size() ? tokens_[tokens_.size() - steps] : Token();
    }

    void readNext() {
        const char byte = text_[at_];
        if (byte == '\\' && (byteAt(at_ + 1) == '\n' || byteAt(at_ + 1) == '\r'))
            return skipTo(at_ + (byteAt(at_ + 2) == '\n' && byteAt(at_ + 1) == '\r' ? 3 : 2));
        if (static_cast<unsigned char>(byte) <= ' ')
            return readSpace(byte);
        if (const auto end = endOfEnclosure(language_.comments))
            return skipTo(*end);
        if (const auto end = endOfEnclosure(language_.strings))
            return add(Token::Kind::String, *end);
        if (isDigitByte(byte) || (byte == '.' && isDigitByte(byteAt(at_ + 1))))
            return readNumber();
        if (isWordByte(byte))
            return readWord();
        if (const auto end = endOfRegex())
            return add(Token::Kind::String, *end);
        readSymbol();
    }

    void readSpace(char byte) {
        if (byte == '\n' || byte == '\r') {
            startsLine_ = true;
            indent_ = 0;
        } else if (startsLine_) {
            ++indent_;
        }
        skipTo(at_ + 1);
    }

    void readWord() {
        std::size_t end = at_;
        while (isWordByte(byteAt(end)))
            ++end;
        add(Token::Kind::Word, end);
        // From here on, "#define NAME 5" is "#define NAME = 5".
        if (language_.hasDefines && back(2).is("define") && back(3).is("#") && byteAt(end) != '(')
            tokens_.push_back({.kind = Token::Kind::Symbol, .line = line_, .text = "="});
    }

    void readNumber() {
        std::size_t end = at_ + 1;
        for (;; ++end) {
            const char byte = byteAt(end);
            const bool signsExponent = (byte == '-' || byte == '+') &&
                                       (text_[end - 1] == 'e' || text_[end - 1] == 'E') &&
                                       isDigitByte(byteAt(end + 1));
            const bool isPoint = byte == '.' && byteAt(end + 1) != '.';
            const bool separates = byte == language_.digitSeparator && isDigitByte(byteAt(end + 1));
            if (!isWordByte(byte) && !signsExponent && !isPoint && !separates)
                break;
        }
        add(Token::Kind::Number, end);
        if (back(2).is("-") && !back(3).endsOperand())
            joinSign();
    }

    void joinSign() {
        const Token number = back(1);
        Token& sign = tokens_[tokens_.size() - 2];
        const std::string_view both(sign.text.data(), number.text.data() + number.text.size());
        if (both.find_first_not_of(' ', 1) != both.size() - number.text.size())
            return; // a comment or a line break is not ours to rewrite
        sign.kind = Token::Kind::Number;
        sign.text = both;
        tokens_.pop_back();
    }

    void readSymbol() {
        constexpr std::array<std::string_view, 6> pairs = {"=>", "->", "::", "..", "++", "--"};
        if (std::ranges::any_of(pairs, [&](std::string_view pair) { return lookingAt(pair); }))
            return add(Token::Kind::Symbol, at_ + 2);
        std::size_t end = at_ + 1;
        if (std::string_view("=!<>+-*/%|&^~:?").find(text_[at_]) != std::string_view::npos)
            while (byteAt(end) == '=')
                ++end;
        add(Token::Kind::Symbol, end);
        pairBracket();
    }

    void pairBracket() {
        const std::size_t index = tokens_.size() - 1;
        if (tokens_[index].opens()) {
            openBrackets_.push_back(index);
        } else if (tokens_[index].closes() && !openBrackets_.empty()) {
            tokens_[index].partner = static_cast<int>(openBrackets_.back());
            tokens_[openBrackets_.back()].partner = static_cast<int>(index);
            openBrackets_.pop_back();
        }
    }

    std::optional<std::size_t> endOfEnclosure(std::span<const Enclosure> kinds) const {
        for (const Enclosure& kind : kinds) {
            if (!lookingAt(kind.open))
                continue;
            const bool endsWithLine = kind.close == "\n" || !kind.spansLines;
            for (std::size_t end = at_ + kind.open.size(); end < text_.size(); ++end) {
                if (endsWithLine && (text_[end] == '\n' || text_[end] == '\r'))
                    return end;
                const bool doublesQuote = kind.open[0] == '@' && text_.substr(end, 2) == "\"\"";
                if ((kind.hasEscapes && text_[end] == '\\') || doublesQuote)
                    end += text_.substr(end + 1, 2) == "\r\n" ? 2 : 1;
                else if (text_[end] == kind.close[0] && text_.substr(end).starts_with(kind.close))
                    return end + kind.close.size();
            }
            return text_.size();
        }
        return std::nullopt;
    }

    std::optional<std::size_t> endOfRegex() const {
        if (!language_.hasRegexLiterals || text_[at_] != '/' || back(1).endsOperand() ||
            back(1).isAny({"<", "}"})) // these two are JSX
            return std::nullopt;
        constexpr std::size_t longestRegex = 1000;
        bool inClass = false;
        for (std::size_t end = at_ + 1; end < at_ + longestRegex && byteAt(end) != '\n'; ++end) {
            const char byte = byteAt(end);
            if (byte == '/' && !inClass)
                return end + 1;
            inClass = byte == '[' || (inClass && byte != ']');
            end += byte == '\\' ? 1 : 0;
        }
        return std::nullopt;
    }

    void add(Token::Kind kind, std::size_t end) {
        tokens_.push_back({kind, startsLine_, line_, indent_, -1, text_.substr(at_, end - at_)});
        startsLine_ = false;
        skipTo(end);
    }

    void skipTo(std::size_t end) {
        for (; at_ < end; ++at_)
            if (text_[at_] == '\n' || (text_[at_] == '\r' && byteAt(at_ + 1) != '\n'))
                ++line_;
    }

    std::string_view text_;
    const Language& language_;
    std::size_t at_ = 0;
    int line_ = 1;
    int indent_ = 0;
    bool startsLine_ = true;
    std::vector<Token> tokens_;
    std::vector<std::size_t> openBrackets_;
};

} // namespace

bool Token::endsOperand() const {
    if (kind == Kind::Word)
        return !isAny({"return", "if", "elif", "elseif", "else", "then", "while", "until", "case",
                       "in", "and", "or", "not", "yield"});
    return kind == Kind::Number || kind == Kind::String || isAny({")", "]", "++", "--"});
}

std::string_view Token::unquoted() const {
    return kind == Kind::String && text.size() >= 2 ? text.substr(1, text.size() - 2) : text;
}

Tokens::Tokens(std::string_view text, const Language& language)
    : tokens_(Tokenizer(text, language).run()) {}

const Token& Tokens::operator[](int index) const {
    static constexpr Token none;
    return index >= 0 && index < size() ? tokens_[static_cast<std::size_t>(index)] : none;
}

} // namespace hangtime::source
