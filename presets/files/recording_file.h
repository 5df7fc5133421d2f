#pragma once

#include "core/match/recording.h"
#include "presets/text/files.h"

namespace hangtime {

inline constexpr qint64 largestRecordingFile = 64 * megabyte;
inline constexpr auto recordingFileFilter = "Recordings (*.csv *.tsv *.txt *.log);;All files (*)";

/// Reads CSV as games and spreadsheets write it. Throws InputError that names the line and cause.
Recording parseRecording(const QByteArray& bytes);
/// The same, and any error names the file.
Recording loadRecording(const QString& path);

} // namespace hangtime
