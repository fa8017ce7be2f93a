#pragma once

#include "records/class_report.h"

#include <QDialog>

class QPagedPaintDevice;

namespace Ui {
class ClassReportDialog;
}

namespace wordring {

/// Shows the class report of a game, prints it and saves it. It is accepted to play the missed words.
class ClassReportDialog : public QDialog {
    Q_OBJECT

public:
    ClassReportDialog(const GameRecord& record, ClassReport report, QWidget* parent = nullptr);
    ~ClassReportDialog() override;

public slots:
    void savePdf(const QString& path);
    void saveCsv(const QString& path);

private:
    void fillTable();
    void print();
    void printOn(QPagedPaintDevice& paper) const;
    void askForFile(const QString& filter, const QString& suffix, void (ClassReportDialog::*save)(const QString&));
    void write(const QString& path, const QByteArray& bytes);

    std::unique_ptr<Ui::ClassReportDialog> m_ui;
    ClassReport m_report;
    QString m_fileName;
};

} // namespace wordring
