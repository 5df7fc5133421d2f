#include "presets/import/tiled/tiled_cells.h"

#include "presets/import/map_fields.h"
#include "presets/text/json_reader.h"

#define ZLIB_CONST
#include <QtEndian>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <charconv>

namespace hangtime {
namespace {

bool isCellSpacing(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

std::vector<quint32> cellsFromCsv(const QByteArray& text) {
    const auto separates = [](char letter) { return letter == ',' || isCellSpacing(letter); };
    const char* const end = text.data() + text.size();
    std::vector<quint32> cells;
    for (const char* next = text.data(); (next = std::find_if_not(next, end, separates)) != end;) {
        const char* const start = next;
        next = std::find_if(start, end, separates);
        const auto [stop, error] = std::from_chars(start, next, cells.emplace_back());
        if (error != std::errc() || stop != next)
            refuse(inQuotes(QString::fromUtf8(start, next - start)) + " is not a tile number");
    }
    return cells;
}

/// These return the size of what they wrote, or nothing if `out` is too small.
std::optional<std::size_t> unpackZlibOrGzip(const QByteArray& packed, QByteArray& out) {
    constexpr int eitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return stream.total_out;
    if (status != Z_BUF_ERROR)
        refuse("the compressed data is corrupt");
    if (stream.avail_in == 0)
        refuse("the compressed data is cut short");
    return std::nullopt;
}

std::optional<std::size_t> unpackZstd(const QByteArray& packed, QByteArray& out) {
    const std::size_t result =
        ZSTD_decompress(out.data(), static_cast<std::size_t>(out.size()), packed.data(),
                        static_cast<std::size_t>(packed.size()));
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
        return std::nullopt;
    if (ZSTD_isError(result))
        refuse("the compressed data is corrupt or cut short");
    return result;
}

QByteArray unpackCells(const QByteArray& packed, const QString& compression, qint64 count) {
    static const QStringList known = {"zlib", "gzip", "zstd"};
    if (!known.contains(compression))
        refuseUnknown("compression", compression, known);
    QByteArray bytes(count * qint64{sizeof(quint32)}, Qt::Uninitialized);
    const auto size = (compression == u"zstd" ? unpackZstd : unpackZlibOrGzip)(packed, bytes);
    if (!size)
        refuse(QString("the data holds more than the %1 cells that fit").arg(count));
    bytes.truncate(static_cast<qsizetype>(*size));
    return bytes;
}

std::vector<quint32> cellsFromBase64(QByteArray text, const QString& compression, qint64 count) {
    text.removeIf(isCellSpacing);
    const auto decoded =
        QByteArray::fromBase64Encoding(std::move(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        refuse("the data is not valid base64");
    const QByteArray bytes =
        compression.isEmpty() ? *decoded : unpackCells(*decoded, compression, count);
    if (bytes.size() % qsizetype{sizeof(quint32)} != 0)
        refuse("the data ends in the middle of a cell");
    std::vector<quint32> cells(static_cast<std::size_t>(bytes.size()) / sizeof(quint32));
    if (!cells.empty())
        qFromLittleEndian<quint32>(bytes.data(), std::ssize(cells), cells.data());
    return cells;
}

} // namespace

std::vector<quint32> decodeTiledCells(const QJsonValue& data, const QJsonObject& layer, int columns,
                                      int rows) {
    const QString encoding = textAt(layer, "encoding");
    std::vector<quint32> cells;
    if (!data.isString()) {
        const QJsonArray values = data.toArray();
        for (const auto& value : values)
            cells.push_back(toCellValue(value));
    } else if (encoding == u"base64") {
        cells = cellsFromBase64(data.toString().toUtf8(), textAt(layer, "compression"),
                                qint64{columns} * rows);
    } else if (encoding == u"csv" || encoding.isEmpty()) {
        cells = cellsFromCsv(data.toString().toUtf8());
    } else {
        refuseUnknown("encoding", encoding, {"csv", "base64"});
    }
    requireCellCount(std::ssize(cells), columns, rows);
    return cells;
}

} // namespace hangtime
