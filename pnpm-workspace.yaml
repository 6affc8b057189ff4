packages:
  - packages/*
  - apps/*

updateNotifier: false
