#pragma once

#include "core/io/arrays/zip_archive.h"
#include "core/io/tables/grid.h"

class QXmlStreamReader;

namespace attention::cells {

/// An .xlsx file (ECMA-376). Errors give the cause.
class Workbook {
public:
    explicit Workbook(const QByteArray &bytes);

    /// Those that are not hidden, in order.
    QStringList sheetNames() const { return m_names; }
    /// The values as last computed, in full precision. Dates and times are text.
    Grid sheet(const QString &name) const;

private:
    void forEachElement(const QString &part,
                        const std::function<void(QXmlStreamReader &)> &visit) const;
    std::vector<bool> dateStyles() const;

    ZipArchive m_archive;
    qint64 m_mostBytes; ///< that one part may unpack to
    QStringList m_names, m_parts;
    QString m_strings, m_styles;
    bool m_startsIn1904 = false;
};

} // namespace attention::cells
