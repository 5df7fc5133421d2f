// A controller is made of files under presets/builtin. Those in `controllers` are translated from
// the C++ and go out as they are. Those in `adapters` are written by hand, and are templates:
//
//   {{name}} {{Name}} {{mode}} {{Mode}}   the preset's name and mode, in either case
//   {{platformer only}}                   its line is left out in the other modes
//   «...»                                 TypeScript, which JavaScript does without
//
// The hero and its values go into the export's folder, and all that heroes share into one below it.
#include "presets/export/controllers.h"

#include "presets/export/folder.h"
#include "presets/export/languages.h"
#include "presets/text/files.h"

#include <QRegularExpression>

#include <map>

namespace hangtime {
namespace {

/// Where a language's files come from, and how they are named.
struct Kit {
    QString rules;
    QString adapter;
    QString sharedFolder;
    QString commentMark;
    bool hasOwnCollision = false; ///< Hangtime's, for a game that has none
};

QString builtInText(const QString& path) {
    return decodeText(readFile(":/presets/" + path, megabyte));
}

bool belongsToAnotherMode(const QString& path, const Sheet& sheet) {
    static const QRegularExpression modeFile("^(platformer|parkour|tunnel)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch found = modeFile.match(path);
    return found.hasMatch() && found.captured().toLower() != sheet.mode;
}

class ControllerFiles {
public:
    ControllerFiles(const Sheet& sheet, Kit kit) : sheet_(sheet), kit_(std::move(kit)) {
        blanks_ = {{"name", sheet.stem},
                   {"Name", sheet.pascalStem},
                   {"mode", sheet.mode},
                   {"Mode", sheet.mode.front().toUpper() + sheet.mode.mid(1)}};
    }

    void fillIn(const QString& blank, const QString& text) { blanks_[blank] = text; }

    void addTemplate(const QString& source, const QString& name) {
        QString text = builtInText("adapters/" + kit_.adapter + '/' + source);
        static const QRegularExpression platformerLine(R"(.*\{\{platformer only\}\}\r?\n)");
        static const QRegularExpression types("«[^»]*»");
        if (sheet_.mode != "platformer")
            text.remove(platformerLine);
        if (kit_.rules == "js")
            text.remove(types);
        text.remove("{{platformer only}}").remove(u'«').remove(u'»');
        for (const auto& [blank, filling] : blanks_)
            text.replace("{{" + blank + "}}", filling);
        add(name, text);
    }

    /// Adds what heroes share, and then the values.
    ExportFiles finishWith(const ExportFile& values) {
        for (QString name : filesBelow(":/presets/adapters/" + kit_.adapter + "/hangtime")) {
            const QString source = "hangtime/" + name;
            addTemplate(source, kit_.sharedFolder + name.replace(".ts", '.' + kit_.rules));
        }
        const QString rules = "controllers/" + kit_.rules + '/';
        for (const QString& name : filesBelow(":/presets/" + rules)) {
            const bool isCollision = name.contains('/');
            if ((kit_.hasOwnCollision || !isCollision) && !belongsToAnotherMode(name, sheet_))
                add(kit_.sharedFolder + name, builtInText(rules + name));
        }
        files_.push_back(values);
        return files_;
    }

private:
    void add(const QString& name, const QString& text) {
        // Godot knows a scene by its first line.
        const bool isScene = name.endsWith(".tscn");
        files_.push_back(
            {name, isScene ? sealed(text, ";", 1) : sealed(text, kit_.commentMark), true});
    }

    const Sheet& sheet_;
    Kit kit_;
    std::map<QString, QString> blanks_;
    ExportFiles files_;
};

/// For an inspector, where a duration's twin in ticks would be a property that does nothing.
Sheet withoutTicks(Sheet sheet) {
    std::erase_if(sheet.entries, [](const SheetEntry& entry) { return entry.isInTicks; });
    sheet.guide.removeIf([](const QString& line) { return line.contains("_ticks"); });
    return sheet;
}

ExportFiles renderModules(const Sheet& sheet, const Kit& kit, const QString& sourceEnding,
                          const ExportFiles& values) {
    ControllerFiles files(sheet, kit);
    files.addTemplate((sheet.mode == "tunnel" ? "tunnel_hero." : "hero.") + sourceEnding,
                      sheet.stem + "_hero." + kit.rules);
    return files.finishWith(values.back());
}

} // namespace

ExportFiles renderGodotController(const Sheet& sheet) {
    const Sheet tuning = withoutTicks(sheet);
    ControllerFiles files(sheet, {"godot", "godot", "hangtime/", "#"});
    files.fillIn("pixels_per_unit", sheet.isInPixels || sheet.isConverted ? "1.0" : "64.0");
    files.fillIn("properties", godotTuningProperties(tuning));
    files.addTemplate("hero.tscn", sheet.stem + "_hero.tscn");
    files.addTemplate("hero.gd", sheet.stem + "_hero.gd");
    files.addTemplate("tuning.gd", sheet.stem + "_tuning.gd");
    return files.finishWith(
        {sheet.stem + "_tuning.tres", godotResource(tuning, sheet.stem + "_tuning.gd")});
}

ExportFiles renderUnityController(const Sheet& sheet) {
    const Sheet tuning = withoutTicks(sheet);
    ControllerFiles files(sheet, {"unity", "unity", "Hangtime/", "//"});
    files.fillIn("pixels_per_unit",
                 sheet.isInPixels && !sheet.isConverted ? "100" : "1"); // a sprite's default
    files.fillIn("properties", unityTuningFields(tuning));
    files.addTemplate("hero.cs", sheet.pascalStem + "Hero.cs");
    files.addTemplate("tuning.cs", sheet.pascalStem + "Tuning.cs");
    return files.finishWith(
        {"Resources/" + sheet.pascalStem + "Tuning.json", renderJson(tuning).back().text});
}

ExportFiles renderJavaScriptController(const Sheet& sheet) {
    return renderModules(sheet, {"js", "web", "hangtime/", "//", true}, "ts",
                         renderJavaScript(sheet));
}

ExportFiles renderTypeScriptController(const Sheet& sheet) {
    return renderModules(sheet, {"ts", "web", "hangtime/", "//", true}, "ts",
                         renderTypeScript(sheet));
}

ExportFiles renderLuaController(const Sheet& sheet) {
    return renderModules(sheet, {"lua", "lua", "hangtime/", "--", true}, "lua", renderLua(sheet));
}

} // namespace hangtime
