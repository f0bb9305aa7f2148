#pragma once

#include <QAbstractListModel>
#include <QListView>

#include "widgets/inspect/survey.h"

namespace loupe {

/// The split's probes, each marked right or wrong once it is surveyed.
class ProbeListModel : public QAbstractListModel {
 public:
  enum Role { FaceRole = Qt::UserRole, RightRole };
  using QAbstractListModel::QAbstractListModel;

  void setProbes(std::shared_ptr<const Divided> divided);
  /// Null takes the marks away.
  void setSurvey(SharedSurvey survey);
  [[nodiscard]] QModelIndex indexOfFace(int face) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 private:
  std::shared_ptr<const Divided> divided_;
  SharedSurvey survey_;
};

/// A ProbeListModel as one scrolling line of thumbnails.
class ProbeStrip : public QListView {
  Q_OBJECT

 public:
  ProbeStrip();

  [[nodiscard]] ProbeListModel& probes() const { return *probes_; }
  /// Selects a face, or none for -1, without a signal.
  void showFace(int face);

 signals:
  void faceChosen(int face);

 protected:
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void focusInEvent(QFocusEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  ProbeListModel* probes_;
};

}  // namespace loupe
