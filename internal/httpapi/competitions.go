package httpapi

func (s *server) competitionRoutes() []route { return nil }
