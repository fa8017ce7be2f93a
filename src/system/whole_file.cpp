#include "system/whole_file.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace wordring {

Outcome<void> writeWholeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush, and would put a truncated file in place.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return Problem{
        QCoreApplication::translate("WholeFile", "%1: the file can't be written (%2)").arg(path, file.errorString())};
}

} // namespace wordring
