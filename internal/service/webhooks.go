package service

func (s *Service) webhookTasks() []task { return nil }
