#include "presets/import/tiled/tiled_file.h"

#include "presets/text/files.h"
#include "presets/text/json_reader.h"

#include <QXmlStreamReader>

#include <map>

namespace hangtime {
namespace {

constexpr int deepestElement = 100;

QJsonObject attributesOf(const QXmlStreamReader& xml) {
    QJsonObject object;
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        object.insert(attribute.name(), attribute.value().toString());
    return object;
}

/// Reads the inside of <data> or <chunk>. <tile> elements become CSV.
void readCellElements(QXmlStreamReader& xml, QJsonObject& owner) {
    const bool isChunk = xml.name() == u"chunk";
    QString text;
    QJsonArray chunks;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && xml.name() == u"chunk" && !isChunk) {
            QJsonObject chunk = attributesOf(xml);
            readCellElements(xml, chunk);
            chunks.append(chunk);
        } else if (xml.isStartElement()) {
            if (xml.name() == u"tile") {
                const QXmlStreamAttributes attributes = xml.attributes();
                const QStringView id = attributes.value(QLatin1String("gid"));
                text.append(id.isEmpty() ? QStringView(u"0") : id).append(',');
            }
            xml.skipCurrentElement();
        }
    }
    if (chunks.isEmpty())
        owner.insert("data", text);
    else
        owner.insert("chunks", chunks);
}

/// From "x,y x,y".
QJsonArray pointList(const QString& text) {
    QJsonArray points;
    for (const QString& point : text.simplified().split(' ', Qt::SkipEmptyParts))
        points.append(QJsonObject{{"x", point.section(',', 0, 0)}, {"y", point.section(',', 1)}});
    return points;
}

/// The JSON list that holds such a child, if any.
QString listHolding(const QString& child, const QString& parent) {
    static const QStringList layers = {"layer", "objectgroup", "imagelayer", "group"};
    if (parent == u"map" || parent == u"group")
        return layers.contains(child) ? "layers" : child == u"tileset" ? "tilesets" : "";
    if (parent == u"objectgroup" && child == u"object")
        return "objects";
    if (parent == u"tileset" && child == u"tile")
        return "tiles";
    return child == u"property" ? "properties" : "";
}

QJsonObject readElement(QXmlStreamReader& xml, int depth) {
    if (depth > deepestElement)
        xml.raiseError(QString("elements nest deeper than the limit of %1").arg(deepestElement));
    const QString name = xml.name().toString();
    QJsonObject object = attributesOf(xml);
    if (name == u"property" && !object.contains("value")) { // as one of several lines is written
        object.insert("value", xml.readElementText(QXmlStreamReader::SkipChildElements));
        return object;
    }
    std::map<QString, QJsonArray> lists;
    while (xml.readNextStartElement()) {
        const QString tag = xml.name().toString();
        if (tag == u"data") {
            const QJsonObject format = attributesOf(xml);
            object.insert("encoding", format["encoding"]);
            object.insert("compression", format["compression"]);
            readCellElements(xml, object);
            continue;
        }
        QJsonObject child = readElement(xml, depth + 1);
        if (const QString list = listHolding(tag, name); !list.isEmpty()) {
            if (list == u"layers")
                child.insert("type", tag == u"layer" ? "tilelayer" : tag);
            lists[list].append(child);
        } else if (tag == u"properties") {
            object.insert(tag, child.value(tag));
        } else if (tag == u"polygon" || tag == u"polyline") {
            object.insert(tag, pointList(child.value("points").toString()));
        } else if (tag == u"image") {
            object.insert("image", child.value("source"));
            object.insert("imagewidth", child.value("width"));
            object.insert("imageheight", child.value("height"));
        } else {
            object.insert(tag, child);
        }
    }
    for (const auto& [key, list] : lists)
        object.insert(key, list);
    return object;
}

QJsonObject parseTiledXml(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    QJsonObject root;
    if (xml.readNextStartElement()) {
        const QString type = xml.name().toString();
        root = readElement(xml, 0);
        root.insert("type", type);
    }
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError())
        refuse(QString("not valid XML: line %1: ").arg(xml.lineNumber()) + xml.errorString());
    return root;
}

} // namespace

QJsonObject parseXmlOrJson(const QByteArray& bytes) {
    const bool isXml = decodeText(bytes.left(256)).trimmed().startsWith('<');
    return isXml ? parseTiledXml(bytes) : parseJson(bytes);
}

} // namespace hangtime
