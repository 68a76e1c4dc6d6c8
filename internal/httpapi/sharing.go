package httpapi

func (s *server) sharingRoutes() []route { return nil }
