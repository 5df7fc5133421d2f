#include "presets/game/source/code_numbers.h"

#include "presets/game/source/declarations.h"
#include "presets/game/source/number_style.h"
#include "presets/text/strings.h"

namespace hangtime::source {
namespace {

constexpr int statementReach = 16;    // tokens on each side of a number that go into its name
constexpr int longestHeading = 24;    // tokens between a class's or function's name and its brace
constexpr int longestScopePath = 400; // letters

/// Something that is open at a token.
struct CodeScope {
    enum class Kind : std::uint8_t { Block, Table, Vector, Brackets };

    Kind kind = Kind::Block;
    QString path;
    bool inFunction = false;
    int opener = -1; ///< its bracket, or else the one that it is inside
    int indent = -1; ///< of the line that opens it, where indents close it
    int element = 0; ///< how many commas it has had
    const NumberType* elementType = nullptr;
};

QString joinedPath(const QString& outer, const QString& inner) {
    const bool needsDot = !outer.isEmpty() && !inner.isEmpty() && !inner.startsWith('[');
    return (outer + (needsDot ? "." : "") + inner).right(longestScopePath);
}

/// The type of each part of a vector such as `Vector2i`, or null if `word` names no vector.
const NumberType* vectorPartType(std::string_view word) {
    static constexpr NumberType real = {"float"};
    static constexpr NumberType whole = {"int", true, int32Limits};
    const std::string name = lowercase(word);
    if (!name.starts_with("vec") || name.find_first_of("234") == std::string::npos)
        return nullptr;
    return name.ends_with('i') || name.ends_with("int") ? &whole : &real;
}

class CodeReader {
public:
    CodeReader(std::string_view text, const Language& language)
        : text_(text), language_(language), tokens_(text, language), types_(declaredTypes(tokens_)),
          startsStatement_(static_cast<std::size_t>(tokens_.size()) + 1, true) {}

    std::vector<Literal> run() && {
        for (int at = 0; at < tokens_.size(); ++at)
            at = read(at);
        for (const auto& [index, token] : unnamed_)
            nameByStatement(literals_[index], token);
        return std::move(literals_);
    }

private:
    using Kind = CodeScope::Kind;

    const CodeScope& scope() const { return scopes_.back(); }
    bool inBrackets() const {
        return scope().kind == Kind::Brackets || scope().kind == Kind::Vector;
    }
    std::optional<Assignee> assigneeAt(int value) const {
        const bool takesLists = scope().kind == Kind::Block || language_.layout != Layout::EndWords;
        return assigneeOf(tokens_, value, language_, scope().kind == Kind::Table || !takesLists);
    }

    /// Returns the last token that it took.
    int read(int at) {
        const Token& token = tokens_[at];
        if (token.startsLine && language_.layout == Layout::Indents)
            while (scope().indent >= token.indent)
                scopes_.pop_back();
        const Token& before = tokens_[at - 1];
        startsStatement_[static_cast<std::size_t>(at)] =
            token.isAny({";", "{", "}"}) || before.isAny({";", "{", "}"}) ||
            (!inBrackets() && (token.startsLine || token.is(",") || before.is(",")));

        if (isAttribute(at))
            return lastAttribute_ = std::max(at, token.partner);
        if (token.isNumber())
            readNumber(at);
        else if (token.opens())
            scopes_.push_back(scopeOpenedAt(at));
        else if (token.closes())
            while (token.partner >= 0 && scopes_.size() > 1 && scope().opener >= token.partner)
                scopes_.pop_back();
        else if (token.is(","))
            ++scopes_.back().element;
        else if (token.isWord() && !before.is("."))
            readKeyword(at);
        return at;
    }

    /// The numbers in `[Range(0, 10)]` and `@export_range(0, 10)` are not values.
    bool isAttribute(int at) const {
        if (tokens_[at].is("("))
            return tokens_[at - 2].is("@");
        return tokens_[at].is("[") && language_.hasBracketAttributes &&
               scope().kind == Kind::Block && (startsStatement(at) || at - 1 == lastAttribute_);
    }

    // Scopes

    CodeScope inner(Kind kind, const QString& name, int opener) const {
        return {kind, joinedPath(scope().path, name), scope().inFunction, opener};
    }

    void openBlock(const QString& name, bool isFunction, int indent) {
        CodeScope block = inner(Kind::Block, name, scope().opener);
        block.inFunction |= isFunction;
        block.indent = indent;
        scopes_.push_back(block);
    }

    void readKeyword(int at) {
        const Token& word = tokens_[at];
        if (language_.layout == Layout::Indents) {
            if (word.isAny({"func", "class"}) && tokens_[at + 1].isWord())
                openBlock(dottedPathTo(tokens_, at + 1).first, word.is("func"), word.indent);
            else if (word.isAny({"set", "get"}) && word.startsLine && word.indent > 0)
                openBlock(toQt(word.text), true, word.indent);
        } else if (language_.layout == Layout::EndWords) {
            if (word.is("function"))
                openBlock(luaFunctionName(at), true, -1);
            else if (word.isAny({"if", "do", "repeat"}))
                openBlock({}, false, -1);
            else if (word.isAny({"end", "until"}) && scopes_.size() > 1 &&
                     scope().kind == Kind::Block)
                scopes_.pop_back();
        }
    }

    QString luaFunctionName(int keyword) const {
        QString name;
        for (int at = keyword + 1; tokens_[at].isWord() && at < keyword + longestHeading; at += 2) {
            name = joinedPath(name, toQt(tokens_[at].text));
            if (!tokens_[at + 1].isAny({".", ":"}))
                return name;
        }
        return assigneeAt(keyword).value_or(Assignee()).path;
    }

    /// What the value that starts at `first` is called within the scope, if anything.
    std::optional<Assignee> placeOf(int first) const {
        if (std::optional<Assignee> assignee = assigneeAt(first))
            return assignee;
        if (first - 1 != scope().opener && !tokens_[first - 1].is(","))
            return std::nullopt;
        if (scope().kind == Kind::Vector && scope().element < 4)
            return Assignee{QString(QLatin1Char("xyzw"[scope().element])), scope().elementType};
        if (scope().kind == Kind::Table && !scope().path.isEmpty())
            return Assignee{QString("[%1]").arg(scope().element), scope().elementType};
        return std::nullopt;
    }

    CodeScope scopeOpenedAt(int at) const {
        const Token& before = tokens_[at - 1];
        const int first = tokens_[at].is("[") ? at : startOfCall(tokens_, at);
        const std::optional<Assignee> place = placeOf(first);
        if (tokens_[at].is("[") && before.endsOperand())
            return inner(Kind::Brackets, {}, at);
        if (tokens_[at].is("{") && !place && language_.layout == Layout::Braces && at > 0 &&
            !before.isAny({"(", "[", ",", "=", "?", "return", "default"}))
            return blockOpenedAt(at);

        const NumberType* partType = place ? vectorPartType(before.text) : nullptr;
        if (place && before.is("new")) // Vector2 jump = new(0, 5);
            partType = vectorPartType(tokens_[place->first - 1].text);
        if (tokens_[at].is("(") && !partType) {
            const bool wrapsTable = place && tokens_[at + 1].is("{"); // Object.freeze({...})
            return inner(Kind::Brackets, wrapsTable ? place->path : QString(), at);
        }
        CodeScope table =
            inner(partType ? Kind::Vector : Kind::Table, place ? place->path : "", at);
        table.elementType = partType ? partType : place ? place->type : nullptr;
        return table;
    }

    CodeScope blockOpenedAt(int brace) const {
        for (int at = brace - 1; at > brace - longestHeading; --at) {
            const Token& token = tokens_[at];
            if (token.isAny({";", "{", "}", "namespace"}))
                break;
            if (token.isAny({"class", "struct", "enum"}) && tokens_[at + 1].isWord())
                return inner(Kind::Block, dottedPathTo(tokens_, at + 1).first, brace);
            if (token.is(")") && token.partner >= 0) {
                CodeScope function = inner(Kind::Block, functionName(token.partner), brace);
                function.inFunction = true;
                return function;
            }
        }
        return inner(Kind::Block, {}, brace);
    }

    /// For the parameters that open at `open`. Empty for an `if` or a loop.
    QString functionName(int open) const {
        const Token& before = tokens_[open - 1];
        if (before.isAny({"if", "for", "foreach", "while", "switch", "catch", "using", "lock"}))
            return {};
        if (before.isWord() && !before.isAny({"function", "async"}))
            return dottedPathTo(tokens_, open - 1).first;
        return assigneeAt(before.isWord() ? open - 1 : open).value_or(Assignee()).path;
    }

    // Numbers

    /// False if the expression goes on after token `last`.
    bool endsValue(int last) const {
        const Token& next = tokens_[last + 1];
        if (next.kind == Token::Kind::Symbol)
            return next.closes() || next.isAny({";", ",", ":"}) ||
                   (next.startsLine && next.isAny({"#", "@", "[", "("}));
        return !next.isAny({"and", "or"}) && (next.startsLine || !next.is("if"));
    }

    /// What the number is given to, if it is the whole value.
    std::optional<Assignee> ownerOfNumber(int at) const {
        if (endsValue(at))
            if (std::optional<Assignee> place = placeOf(at))
                return place;
        if (tokens_[at - 1].partner != at + 1 || !endsValue(at + 1))
            return std::nullopt;
        if (tokens_[at - 1].is("(")) // #define GRAVITY (9.8f)
            return assigneeOf(tokens_, at - 1, language_, false);
        const auto type = types_.find(toQt(tokens_[at - 2].text));
        if (tokens_[at - 1].is("{") && type != types_.end()) // float gravity{9.8f};
            return Assignee{type->first, type->second};
        return std::nullopt;
    }

    void readNumber(int at) {
        std::optional<Literal> literal = literalAt(text_, tokens_[at].text, tokens_[at].line);
        if (!literal)
            return;
        const std::optional<Assignee> owner = ownerOfNumber(at);
        if (owner) {
            const bool isParameter = scope().kind == Kind::Brackets && tokens_[at - 1].is("=");
            literal->kind =
                scope().inFunction || isParameter ? Literal::Kind::Local : Literal::Kind::Declared;
            literal->name = joinedPath(scope().path, owner->path);
            literal->key = keyOfPath(scope().kind == Kind::Block ? owner->path : literal->name);
            literal->identifier = asIdentifier(literal->key);
        } else {
            literal->kind = Literal::Kind::Unnamed;
            literal->name = scope().path;
            unnamed_.emplace_back(literals_.size(), at);
        }
        giveType(*literal, tokens_[at].text, owner.value_or(Assignee()));
        addLiteral(literals_, std::move(*literal));
    }

    void giveType(Literal& literal, std::string_view text, const Assignee& owner) const {
        const bool isInteger = isSpeltAsInteger(text);
        const NumberType* type = owner.type;
        if (const auto known = types_.find(literal.key);
            !type && isInteger && known != types_.end())
            type = known->second;
        if (!type && scope().kind == Kind::Brackets)
            type = vectorPartType(tokens_[scope().opener - 1].text);
        if (type) {
            literal.isWhole = type->isWhole;
            literal.limits = type->limits;
            literal.needsFloatSuffix = language_.floatsNeedSuffix && type->name == "float";
        } else if (isInteger && language_.integers == Integers::Whole) {
            literal.isWhole = true;
            literal.limits = int32Limits;
        } else if (isInteger && language_.integers == Integers::WholeIfInferred) {
            literal.isWhole = owner.infersType;
        }
    }

    bool startsStatement(int at) const { return startsStatement_[static_cast<std::size_t>(at)]; }

    void nameByStatement(Literal& literal, int number) const {
        int first = number;
        while (first > 0 && !startsStatement(first) && number - first < statementReach)
            --first;
        int last = number;
        while (!startsStatement(last + 1) && last - number < statementReach)
            ++last;

        constexpr std::size_t longestToken = 40;
        std::string statement;
        for (int at = first; at <= last; ++at) {
            const Token& token = tokens_[at];
            const bool clings = token.isAny({".", ",", ":", ")", "]"}) ||
                                tokens_[at - 1].isAny({".", "(", "["}) ||
                                (token.opens() && tokens_[at - 1].endsOperand());
            statement += at == first || clings ? "" : " ";
            statement += at == number       ? "?"
                         : token.isNumber() ? "#"
                                            : token.text.substr(0, longestToken);
        }
        literal.identifier = asIdentifier(wordsFor(first, number, last));
        literal.name += (literal.name.isEmpty() ? "" : ": ") + toQt(statement).simplified();
    }

    /// Such as "jump_speed factor" for the number in `velocity.y = jump_speed * 0.8`.
    QString wordsFor(int first, int number, int last) const {
        const Token& before = tokens_[number - 1];
        const QString role = before.isAny({"/", "/="})                                  ? " divisor"
                             : before.isAny({"*", "*="}) || tokens_[number + 1].is("*") ? " factor"
                                                                                        : " value";
        const auto keyAt = [&](int at) { return keyOfPath(dottedPathTo(tokens_, at).first); };
        for (int at = first; at < number; ++at) // a constant that is worked out from others
            if (tokens_[at].isAny({"const", "define"}) && tokens_[at + 2].isAny({"=", ":=", ":"}))
                return keyAt(at + 1) + role;
        // An argument is called after its function, and anything else after its neighbour.
        const bool isArgument = before.isAny({"(", ","}) && tokens_[number + 1].isAny({")", ","});
        for (int at = number - 1; at >= first; --at) {
            if (isArgument && tokens_[at].closes() && tokens_[at].partner >= 0)
                at = tokens_[at].partner - 1;
            else if (tokens_[at].isWord() && (!isArgument || tokens_[at + 1].is("(")))
                return keyAt(at) + role;
        }
        return last > number + 1 && tokens_[number + 2].isWord() ? keyAt(number + 2) + role : role;
    }

    std::string_view text_;
    const Language& language_;
    Tokens tokens_;
    std::map<QString, const NumberType*> types_;
    std::vector<bool> startsStatement_;
    std::vector<CodeScope> scopes_ = {{}};
    int lastAttribute_ = -2; ///< the token that closed it
    std::vector<Literal> literals_;
    std::vector<std::pair<std::size_t, int>> unnamed_; ///< a literal, and its token
};

} // namespace

std::vector<Literal> codeNumbers(std::string_view text, const Language& language) {
    return CodeReader(text, language).run();
}

} // namespace hangtime::source
