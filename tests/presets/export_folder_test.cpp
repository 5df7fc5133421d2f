#include "presets/export/folder.h"
#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "presets/text/strings.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ExportFolderTest : public QObject {
    Q_OBJECT

    static ExportFiles tunnelFiles(const QString& target, double gravity = 24) {
        Preset preset = builtInPreset("tunnel");
        preset.setup.set("gravity", gravity);
        return exportFiles(preset, {target});
    }

private slots:
    void replacesItsOwnFiles() {
        const Scratch scratch;
        const QString folder = scratch.filePath("new/folder");
        for (const ExportTarget& target : exportTargets()) {
            writeExport(tunnelFiles(toQt(target.key)), folder);
            const ExportFiles next = tunnelFiles(toQt(target.key), 31.5);
            QCOMPARE(objectionsToExport(next, folder), QStringList());
            VERIFY_CONTAINS(readFile(writeExport(next, folder).last(), megabyte), "31.5");
        }
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden).size(), 10);
    }

    void aSliderChangesOnlyAControllersValues() {
        for (const char* target : {"godot", "unity", "js", "ts", "lua"}) {
            Preset preset = builtInPreset("platformer");
            const ExportSettings settings = {.target = target, .controller = true};
            ExportFiles before = exportFiles(preset, settings);
            preset.rescale(16);
            preset.notes = "Other notes";
            for (const char* key : {"can_dash", "cut_mode", "coyote_time"})
                preset.setup.set(key, 0);
            ExportFiles after = exportFiles(preset, settings);
            QVERIFY(before.back() != after.back());
            before.pop_back();
            after.pop_back();
            QVERIFY2(before == after, target);
            for (const ExportFile& file : after)
                QVERIFY2(!file.text.contains("{{") && !file.text.contains(u'«'),
                         qPrintable(file.name));
        }
    }

    void updatesAControllerUnlessItWasEdited() {
        const Scratch scratch;
        const auto version = [](const QString& code) {
            return ExportFiles{{"below/rules.gd", sealed(code, "#"), true}};
        };
        writeExport(version("one\n"), scratch.path());
        scratch.write("below/rules.gd",
                      scratch.read("below/rules.gd").replace("\n", "\r\n")); // as Git may
        writeExport(version("two\n"), scratch.path());
        VERIFY_CONTAINS(scratch.read("below/rules.gd"), "two");

        const QByteArray edited = scratch.read("below/rules.gd").replace("two", "\ttwo");
        for (const QByteArray& mine :
             {edited, QByteArray("as an editor saves it, with no comments")}) {
            const QString path = scratch.write("below/rules.gd", mine);
            QCOMPARE(editedControllerFiles(version("three\n"), scratch.path()), QStringList{path});
            writeExport(version("three\n"), scratch.path(), Overwrite::ForeignFilesToo);
            QCOMPARE(scratch.read("below/rules.gd"), mine);
        }
        writeExport(version("three\n"), scratch.path(), Overwrite::OwnFiles, Edits::Replace);
        VERIFY_CONTAINS(scratch.read("below/rules.gd"), "three");
    }

    void knowsItsFilesAfterAnEditorSavedThem() {
        const Scratch scratch;
        const ExportFiles files = tunnelFiles("json");
        QByteArray saved = files[0].text.toUtf8();
        scratch.write(files[0].name, "\xEF\xBB\xBF" + saved.replace("\n  ", "\r\n\t"));
        QCOMPARE(objectionsToExport(files, scratch.path()), QStringList());
    }

    void leavesAnUnchangedFileUntouched() {
        const Scratch scratch;
        QFile script(writeExport(tunnelFiles("unity"), scratch.path()).first());
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(script.open(QIODevice::ReadWrite));
        QVERIFY(script.setFileTime(longAgo, QFile::FileModificationTime));
        script.close();
        writeExport(tunnelFiles("unity", 30), scratch.path());
        QCOMPARE(QFileInfo(script.fileName()).lastModified(), longAgo);
    }

    void overwritesAForeignFileOnlyIfTold() {
        const Scratch scratch;
        const ExportFiles files = tunnelFiles("unity");
        const QByteArray mine = R"({"about": "Written by Hangtime. Or was it?"})";
        const QString path = scratch.write("TunnelMovement.json", mine);
        QCOMPARE(objectionsToExport(files, scratch.path()),
                 QStringList{path + ": not written by Hangtime"});
        VERIFY_CONTAINS(refusal([&] { writeExport(files, scratch.path()); }), path);
        QCOMPARE(scratch.read("TunnelMovement.json"), mine);
        QVERIFY(!QFile::exists(scratch.filePath("TunnelMovement.cs")));

        writeExport(files, scratch.path(), Overwrite::ForeignFilesToo);
        QCOMPARE(scratch.read("TunnelMovement.json"), files[1].text.toUtf8());
    }

    void neverOverwritesAPreset() {
        const Scratch scratch;
        const QByteArray saved =
            savePreset(builtInPreset("tunnel"), scratch.filePath("tunnel_movement.json"));
        VERIFY_CONTAINS(refusal([&] {
                            writeExport(tunnelFiles("json"), scratch.path(),
                                        Overwrite::ForeignFilesToo);
                        }),
                        "this is a preset");
        QCOMPARE(scratch.read("tunnel_movement.json"), saved);
    }

    void aFailureLeavesEveryOldFileWhole() {
        const Scratch scratch;
        scratch.write("TunnelMovement.cs", "mine");
        ExportFiles files = tunnelFiles("unity");
        files[1].name.prepend(QString(300, u'x')); // too long for any file system
        VERIFY_CONTAINS(
            refusal([&] { writeExport(files, scratch.path(), Overwrite::ForeignFilesToo); }),
            "TunnelMovement.json: cannot ");
        QCOMPARE(scratch.read("TunnelMovement.cs"), "mine");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void saysWhatIsInTheWay() {
        const Scratch scratch;
        const ExportFiles files = tunnelFiles("lua");
        const QString file = scratch.write("tunnel_movement.lua/inside", "");
        VERIFY_CONTAINS(refusal([&] { writeExport(files, scratch.path()); }), "is not a file");
        VERIFY_CONTAINS(refusal([&] { writeExport(files, file); }), "a file, not a folder");
        VERIFY_CONTAINS(refusal([&] { writeExport(files, ""); }), "needs a folder");
    }
};

HANGTIME_SUITE(ExportFolderTest)

} // namespace hangtime::test

#include "export_folder_test.moc"
