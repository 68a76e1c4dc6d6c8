package service

func (s *Service) publicLogTasks() []task { return nil }
