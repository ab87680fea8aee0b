// The pages that are no first screen. Each brings a long list of files to
// preload, which a first screen should not have to fetch.
export const LATER = {
  progress: () => import('../features/home/progress/ProgressPage.tsx'),
  print: () => import('../features/print/PrintPage.tsx'),
  review: () => import('../features/review/ReviewPage.tsx'),
  commonest: () => import('../features/games/commonest/CommonestPage.tsx'),
  analysis: () => import('../features/analysis/AnalysisPage.tsx'),
  projector: () => import('../features/projector/ProjectorPage.tsx'),
  teach: () => import('../features/teach/TeachPage.tsx'),
  learners: () => import('../features/learners/LearnersPage.tsx'),
  clock: () => import('../features/clock/ClockPage.tsx'),
  tournament: () => import('../features/tournament/OwnTournaments.tsx'),
  homework: () => import('../features/homework/HomeworkPage.tsx'),
  club: () => import('../features/club/ClubPage.tsx'),
};
