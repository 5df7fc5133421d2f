#pragma once

#include "core/controller/random.h"
#include "tests/window/workbench.h"

#include <map>

namespace hangtime::test {

/// Edits, undoes, saves and closes a preset and its levels at random, while another program
/// changes, breaks, deletes and restores their files. It answers every question at random.
///
/// Each version that the other program writes has a number, which no edit in the window changes.
/// So if the window writes a file and its number changes, it has replaced an unseen version.
class FileMonkey {
public:
    FileMonkey(Workbench& bench, std::uint64_t seed);
    ~FileMonkey();

    void act();
    /// What has been lost unasked since the last call, whoever acted, or "".
    QString losses();

private:
    QString pathOf(const QString& name) const;
    QByteArray bytesOf(const QString& name) const;
    QString anyFile();
    Document* hero();
    bool isOnDisk(const Preset& preset, bool levelOnly) const;
    bool wasAnswered(const QString& about, const QString& answer) const;
    void answer(QDialog& dialog);

    // The other program
    void put(const QString& name, const QByteArray& bytes);
    void writeVersion(const QString& name);
    void changeFile();
    void breakFile();
    void deleteFile();
    void deleteFolder();
    void restoreFiles();

    // The user
    void letTimePass();
    void editValue();
    void editLevel();
    void undo();
    void redo();
    void save();
    void close();
    void openLevel();

    Workbench& bench_;
    Random random_;
    int versions_ = 0;
    std::map<QString, QByteArray> onDisk_;  ///< as of the last check
    std::map<QString, QByteArray> removed_; ///< what a checkout would bring back
    QList<std::pair<QString, QString>> answers_;
    QStringList losses_;
    QObject connections_;
};

} // namespace hangtime::test
