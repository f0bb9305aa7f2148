#pragma once

#include <QAbstractListModel>
#include <QListView>

#include "widgets/inspect/survey.h"

namespace loupe {

/// The split's probes, each marked right or wrong once it is surveyed.
class ProbeListModel : public QAbstractListModel {
 public:
  enum Role { FaceRole = Qt::UserRole, RightRole, StaleRole };
  using QAbstractListModel::QAbstractListModel;

  void setProbes(std::shared_ptr<const Divided> divided);
  /// The marks of a stale survey are faded; that of other probes, or null, gives none.
  void setSurvey(SharedSurvey survey, bool stale);
  [[nodiscard]] QModelIndex indexOfFace(int face) const;

  [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

 private:
  std::shared_ptr<const Divided> divided_;
  SharedSurvey survey_;
  bool stale_ = false;
};

/// A ProbeListModel as one scrolling line of thumbnails.
class ProbeStrip : public QListView {
  Q_OBJECT

 public:
  ProbeStrip();

  [[nodiscard]] ProbeListModel& probes() const { return *probes_; }
  /// Selects a face, or none for -1, without a signal.
  void showFace(int face);
  /// Going round; false if no probe is marked wrong.
  bool chooseNextWrong();

 signals:
  void faceChosen(int face);

 protected:
  void changeEvent(QEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void focusInEvent(QFocusEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  void fitHeight();

  ProbeListModel* probes_;
};

}  // namespace loupe
