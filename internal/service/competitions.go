package service

func (s *Service) competitionTasks() []task { return nil }
